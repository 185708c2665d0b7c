"""Showing a numbered map's hexes by one kind of name.

The program writes and saves every sentence with lettered names. A `Naming` respells it as it is shown.
"""

import re
from collections.abc import Iterable
from itertools import groupby

from kakazu_gt.hexgrid.grid import Grid
from kakazu_gt.hexgrid.hexes import Hex

_LETTERED = r"[A-Z][0-9]{1,2}"
_RULE = r"(?:[A-G]|KR ?|GT|CG)[0-9]+(?:\.[0-9]+)?"
_NOT_HEXES = (
    r"“[^”]*”",  # a name that a player gave
    r"(?<!\w)'[^']*'(?!\w)",  # what a player typed
    rf"\({_RULE}(?:[,;] {_RULE})*\)",
    r"\b(?:[Rr]ule|[Pp]ress|[Ss]eed) \w+",
    r"\b(?:Ctrl|Shift|Alt)\+\w+",
)
_HEXES = (
    rf"(?P<labelled>{_LETTERED}) \([0-9]{{4}}\)",
    rf"(?P<first>{_LETTERED})-(?P<last>[0-9]{{1,2}})",
    rf"(?P<pair>{_LETTERED}/{_LETTERED})",
    rf"(?P<single>{_LETTERED}|[0-9]{{4}})",
)


class Naming:
    """A naming calls hexes by number or by letter. On a map with no numbers it changes nothing.

    `phrases` are left as they are wherever they stand, as the 'M4 Sherman' must be.
    """

    def __init__(self, grid: Grid, by_number: bool, phrases: Iterable[str] = ()) -> None:
        self.grid, self.by_number = grid, by_number and grid.numbered
        self._hexes = {
            name: hex for hex in grid if (number := grid.number(hex)) for name in (str(hex), number)
        }
        mistakable = {each for each in phrases if re.search(rf"{_LETTERED}|[0-9]{{4}}", each)}
        kept = [rf"(?<!\w){re.escape(each)}(?!\w)" for each in sorted(mistakable, key=len, reverse=True)]
        hexes = rf"(?<![\w.])(?:{'|'.join(_HEXES)})(?!\w|\.\w)"
        self._pattern = re.compile("|".join([*kept, *_NOT_HEXES, hexes]))

    def name(self, hex: Hex) -> str:
        """A hex that is off the map has no number."""
        return str(self.grid.number(hex) if self.by_number and hex in self.grid else hex)

    def respelt(self, text: str) -> str:
        return self._pattern.sub(self._respelt, text) if self.grid.numbered else text

    def _respelt(self, match: re.Match[str]) -> str:
        if hex := self._hexes.get(match["labelled"] or match["single"]):
            return self.name(hex)
        if self.by_number and match["pair"]:
            return self._pair(match["pair"])
        if self.by_number and (first := self._hexes.get(match["first"])):
            return self._run(first, int(match["last"])) or match[0]
        return match[0]

    def _pair(self, text: str) -> str:
        """One of the two hexes that a unit faces may be off the map."""
        hexes = [self._hexes.get(name) for name in text.split("/")]
        return "/".join(self.name(hex) if hex else "EDGE" for hex in hexes) if any(hexes) else text

    def _run(self, first: Hex, last_row: int) -> str:
        """A run is broken where it crosses from one sheet to the next, since the numbers jump there."""
        hexes = [Hex(first.column, row) for row in range(first.row, last_row + 1)]
        if not all(hex in self.grid for hex in hexes):
            return ""
        runs = []
        for _, group in groupby(map(self.name, hexes), key=lambda number: number[0]):
            start, *rest = group
            runs.append(f"{start}-{rest[-1]}" if rest else start)
        return ", ".join(runs)
