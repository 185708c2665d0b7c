"""Which hexes a map has, and how players write them: H9, 3139, G10-14, C4/C5."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.hexgrid.hexes import Hex, Hexside, column_name

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_LOOSE = re.compile(r" ?([-/]) ?")
_COLUMN = r"(?P<column>(?P<letter>[A-Z])(?P=letter){0,9})"
_NAME = re.compile(_COLUMN + r"(?P<row>[0-9]{1,3})")
_SPACED_NAME = re.compile(rf"\b{_COLUMN} (?=[0-9]{{1,3}}\b)")
_RUN = re.compile(_COLUMN + r"(?P<first>[0-9]{1,3})-(?P=column)?(?P<last>[0-9]{1,3})")


def plain(text: str) -> str:
    """Plain text has capitals and ASCII dashes, with no spaces beside a dash or slash."""
    text = " ".join(normalize("NFKC", text).translate(_DASHES).upper().split())
    return _LOOSE.sub(r"\1", text) if " " in text else text


def list_items(text: str) -> list[str]:
    """The entries of a hex or hexside list are parted by commas, semicolons or spaces."""
    return re.findall(r"[^\s,;]+", _SPACED_NAME.sub(r"\1", plain(text)))


def tidy_name(text: str) -> str:
    """A hex's name is written as it is printed: 'h 09' is H9."""
    return re.sub(r"(?<=[A-Z])0+(?=[0-9])", "", plain(text).replace(" ", ""))


def column_number(letters: str) -> int:
    if not re.fullmatch(_COLUMN, letters):
        raise BadInput(f"{quoted(letters)} is not a column. Columns run A to Z, then AA, BB, CC.", letters)
    return 26 * (len(letters) - 1) + ord(letters[0]) - ord("A")


def hex_list(hexes: Iterable[Hex]) -> str:
    """The rules write a list of hexes as 'E10, F10-12'."""
    runs: list[list[Hex]] = []
    for hex in sorted(set(hexes)):
        if runs and runs[-1][-1] == Hex(hex.column, hex.row - 1):
            runs[-1].append(hex)
        else:
            runs.append([hex])
    return ", ".join(f"{first}-{rest[-1].row}" if rest else str(first) for first, *rest in runs)


@dataclass(frozen=True)
class Grid:
    """A grid is the hexes of one map. `low_rows` are those of columns B, D, F..."""

    columns: range
    rows: range
    low_rows: range
    numbered: bool = False

    def __contains__(self, hex: Hex) -> bool:
        return hex.column in self.columns and hex.row in self._rows_of(hex.column)

    def __iter__(self) -> Iterator[Hex]:
        return iter(self._hexes)

    def __len__(self) -> int:
        return sum(len(self._rows_of(column)) for column in self.columns)

    def sides(self, hex: Hex) -> list[tuple[int, Hex]]:
        """Each side that has a neighbour on the map comes with that neighbour."""
        return [(side, other) for side, other in enumerate(hex.neighbours()) if other in self]

    def number(self, hex: Hex) -> str | None:
        """The GT rules name a hex by four digits."""
        return _sheet_number(hex, southern=hex.row > 12) if self.numbered else None

    def label(self, hex: Hex) -> str:
        """A label has every name of a hex: 'H9', or 'K21 (3139)'."""
        return f"{hex} ({self.number(hex)})" if self.numbered else str(hex)

    def hex(self, text: str) -> Hex:
        """A hex is found by its letter name or its number."""
        if hex := self._named.get(text):
            return hex
        name = tidy_name(text)
        if hex := self._named.get(name):
            return hex
        if match := _NAME.fullmatch(name):
            problem = f"Hex {name} is off the map: {self._extent(column_number(match['column']))}."
        elif name.isdigit() and self.numbered:
            problem = f"No hex has the number {quoted(name)}."
        elif name.isdigit() and len(name) == 4:
            problem = f"{name} is a GT hex number, and this map has none."
        else:
            example = self.label(Hex(self.columns[len(self.columns) // 2], self.rows[-1]))
            problem = f"{quoted(text)} is not a hex. Write a column and a row, as in {example}."
        guess = next(filter(None, map(self._named.get, _misreadings(name))), None)
        raise BadInput(f"{problem} Did you mean {guess}?" if guess else problem, text)

    def hexes(self, text: str) -> list[Hex]:
        """A list of hexes is written as 'E10, F10-12, L1-Q1'."""
        return [hex for item in list_items(text) for hex in self._run(item)]

    def hexside(self, text: str) -> Hexside:
        """A hexside is written as 'C4/C5'."""
        names = text.split("/")
        if len(names) != 2:
            raise BadInput(f"{quoted(text)} is not a hexside. Write two hexes and a slash: C4/C5.", text)
        one, other = map(self.hex, names)
        if one.side_towards(other) is None:
            raise BadInput(f"{one}/{other} is not a hexside: the two hexes are not adjacent.", text)
        return Hexside.between(one, other)

    def area(self, text: str) -> list[Hex]:
        """A rectangle of hexes is written by two corners, as 'E8:AA20'."""
        names = text.split(":")
        if len(names) != 2:
            raise BadInput(
                f"{quoted(text)} is not an area. Write two corner hexes and a colon: E8:P20.", text
            )
        (west, east), (north, south) = map(
            sorted, zip(*(self.hex(name).centre for name in names), strict=True)
        )
        return [hex for hex in self if west <= hex.centre[0] <= east and north <= hex.centre[1] <= south]

    def facing(self, hex: Hex, text: str) -> int:
        """A facing is written as the two hexes in front, 'G9/H9'. They may lie off the map."""
        names = {facing_name(hex, facing): facing for facing in range(6)}
        typed = [tidy_name(name) for item in list_items(text) for name in re.split("[/-]", item)]
        written = {str(self._named.get(name) or name) for name in typed}
        for name, facing in names.items():
            if set(name.split("/")) == written:
                return facing
        raise BadInput(f"{quoted(text)} is not a facing in {hex}. Choose from: {', '.join(names)}.", text)

    def _run(self, item: str) -> list[Hex]:
        if "-" not in item:
            return [self.hex(item)]
        if match := _RUN.fullmatch(item):
            names = [match["column"] + match["first"], match["column"] + match["last"]]
        else:
            names = item.split("-")
        try:
            ends = [self.hex(name) for name in names]
        except BadInput as error:
            raise BadInput(f"In {quoted(item)}: {error}", item) from None
        if len(ends) == 2 and (across := self._across(*sorted(ends))):
            return across
        if len(ends) != 2 or ends[0].column != ends[1].column or ends[0].row > ends[1].row:
            ways = "down one column, as in G10-14, or along a row or an edge, as in L1-Q1"
            raise BadInput(f"{quoted(item)} must run {ways}.", item)
        return [Hex(ends[0].column, row) for row in range(ends[0].row, ends[1].row + 1)]

    def _across(self, west: Hex, east: Hex) -> list[Hex]:
        """A run between columns follows the map's edge if both ends are on it, and otherwise one row."""
        columns = range(west.column, east.column + 1)
        if len(columns) == 1:
            return []
        for end in (0, -1):
            edge = [Hex(column, self._rows_of(column)[end]) for column in columns]
            if (edge[0], edge[-1]) == (west, east):
                return edge
        row = (Hex(column, west.row) for column in columns)
        return [each for each in row if each in self] if west.row == east.row else []

    def _rows_of(self, column: int) -> range:
        return self.low_rows if column % 2 else self.rows

    def _extent(self, column: int) -> str:
        if column not in self.columns:
            return f"its columns run from {column_name(self.columns[0])} to {column_name(self.columns[-1])}"
        rows = self._rows_of(column)
        return f"column {column_name(column)} has rows {rows[0]} to {rows[-1]}"

    @cached_property
    def _hexes(self) -> list[Hex]:
        return [Hex(column, row) for column in self.columns for row in self._rows_of(column)]

    @cached_property
    def _named(self) -> dict[str, Hex]:
        named = {str(hex): hex for hex in self}
        if self.numbered:
            # A13, C13... lie on the seam between two sheets, and have a number on each.
            named |= {_sheet_number(h, southern=False): h for h in self if h.row == 13 and h.column % 2 == 0}
            named |= {_sheet_number(hex, southern=hex.row > 12): hex for hex in self}
        return named


def facing_name(hex: Hex, facing: int) -> str:
    """A facing is named by the two hexes in front.

    One that has no name, west of column A, is written as EDGE.
    """
    front = hex.neighbour(facing), hex.neighbour(facing + 1)
    return "/".join(str(each) if min(each) >= 0 else "EDGE" for each in front)


def _sheet_number(hex: Hex, southern: bool) -> str:
    sheet = (3 if southern else 1) + hex.column // 12
    place = hex.row - 12 if southern else hex.row + hex.column % 2
    return str(1000 * sheet + 13 * (hex.column % 12) + place)


def _misreadings(name: str) -> list[str]:
    """A mistyped name may have O for 0, the row before the column, or AB for AA."""
    return [
        name[:1].replace("0", "O").replace("1", "I") + name[1:].replace("O", "0").replace("I", "1"),
        re.sub(r"^([0-9]{1,3})([A-Z]+)$", r"\2\1", name),
        re.sub(r"^([A-Z])[A-Z]", r"\1\1", name),
        re.sub(r"^([A-Z])\1", r"\1", name),
        re.sub(r"[^A-Z0-9]", "", name),
    ]
