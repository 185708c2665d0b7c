"""Reading a force as a player types or pastes it: "12 x 6-6-6, 9-1, 6 x LCV (4-5-8, MMG)"."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from unicodedata import normalize

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.game.forces import Force, Troops, check_force, force_words, merged, type_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.type_search import types_described, types_named, types_spelt_like
from kakazu_gt.game.units import UnitType

MOST_TYPED = 10_000  # characters

_DEEPEST = 2  # A craft holds a squad, which holds a weapon.
_MOST_CANDIDATES = 8
_LEAST_CALIBRE = 20
_NAME_BRACKETS = r"\((?:[alm13]|75|105|truck rates)\)"  # as in LVT(A)1 and LCM(3)
_LIST_NUMBER = r"^[ \t]*[0-9]{1,3}[.)][ \t]"
_MARKS = re.compile(
    rf"(?P<plain>{_NAME_BRACKETS}|{_LIST_NUMBER})|(?P<open>[(\[])|(?P<close>[)\]])"
    r"|(?P<comma>#.*|[,;，；、•\r\n\u2028\u2029]|[ ](?:and|&|\+(?! ?1\b))[ ])",
    re.IGNORECASE | re.MULTILINE,
)
_WITH = re.compile(r"\s(?:each\s)?(?:with\s|w/)", re.IGNORECASE)
_BULLET = re.compile(r"^[\W_]*(?:[0-9]{1,3}[.)]\s+)?")
_NUMBERED = (
    re.compile(r"(?P<number>[0-9]+)\s*[x×✕*]\s*(?P<name>.+)", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*[x×✕*:\t]\s*(?P<number>[0-9]+)\W*", re.IGNORECASE),
)
_BARE_NUMBER = re.compile(r"(?P<number>[0-9]+)(?:\s+|(?=[A-Za-z]))(?P<name>.+)")


class UnclearItem(BadInput):
    """One item of a force, from `start` to `end` of the text, is unknown or could be any of `candidates`."""

    def __init__(self, cause: str, start: int, end: int, candidates: Sequence[Troops] = ()) -> None:
        choices = "; ".join(type_words(each.type) for each in candidates)
        super().__init__(f"{cause} Did you mean: {choices}?" if choices else cause)
        self.cause, self.start, self.end, self.candidates = cause, start, end, candidates

    def mended(self, text: str, candidate: Troops) -> str:
        """The text has the candidate in the item's place."""
        return text[: self.start] + force_words([candidate]) + text[self.end :]


@lru_cache(maxsize=256)  # Each position of a saved history has the same forces to read.
def read_force(text: str, side: Side) -> Force:
    """It raises `BadInput` unless it can read the whole text."""
    if len(text) > MOST_TYPED:
        raise BadInput(f"A force is typed in {MOST_TYPED:,} characters at most.")
    force = _force(text, 0, len(text), side, depth=0)
    check_force(force)
    return force


def name_being_typed(text: str) -> str:
    """This is the last item of a text, without its number."""
    last = _BULLET.sub("", re.split(r"[,;\n(]", text)[-1])
    numbered = _NUMBERED[0].fullmatch(last) or re.fullmatch(r"[0-9]{1,2}(?![-+0-9])[ x×]*(?P<name>.*)", last)
    return numbered["name"] if numbered else last


def _force(text: str, start: int, end: int, side: Side, depth: int) -> Force:
    if depth > _DEEPEST:
        raise UnclearItem("A craft carries units, and a unit weapons. Nothing goes deeper.", start, end)
    force = []
    for item_start, name_end, load_span in _items(text, start, end):
        if with_ := _WITH.search(text, item_start, name_end):
            name_end, load_span = with_.start(), (with_.end(), load_span[1] + 1 if load_span else name_end)
        name = text[item_start:name_end]
        if load_span or re.search(r"\w", name):
            number, type = _troops(name.strip(), name_end - len(name.lstrip()), side)
            load = _force(text, *load_span, side, depth + 1) if load_span else ()
            force.append(Troops(type, number, load))
    return merged(force)


def _items(text: str, start: int, end: int) -> Iterator[tuple[int, int, tuple[int, int] | None]]:
    """Each item is where its name starts and ends, and the span of whatever follows it in brackets."""
    depth, opened, closed = 0, None, end

    def item(stop: int) -> tuple[int, int, tuple[int, int] | None]:
        if opened is None:
            return start, stop, None
        if re.search(r"\w", after := text[closed + 1 : stop]):
            cause = f"{quoted(after.strip())} follows a bracket. Put a comma before it, or a number in front."
            raise UnclearItem(cause, closed + 1, stop)
        return start, opened, (opened + 1, closed)

    for mark in _MARKS.finditer(text, start, end):
        if mark["open"]:
            if opened is None:
                opened = mark.start()
            elif not depth:
                raise UnclearItem("Put all that one counter carries in one pair of brackets.", opened, end)
            depth += 1
        elif mark["close"] and depth:
            depth, closed = depth - 1, mark.start()
        elif mark["comma"] and not depth:
            yield item(mark.start())
            start, opened = mark.end(), None
    if depth:
        assert opened is not None
        raise UnclearItem("A bracket is opened, and never closed.", opened, end)
    yield item(end)


def _troops(item: str, start: int, side: Side) -> tuple[int, UnitType]:
    number, name = _number_and_name(_BULLET.sub("", normalize("NFKC", item)), side)
    types = types_named(name, side) or types_described(name, side)
    if len(types) == 1:
        return number, types[0]
    if types:
        cause = f"{quoted(name)} fits {len(types)} counters."
    elif re.search(r"\bcaves?\b", name, re.IGNORECASE):
        cause = "Caves are not among the troops. A scenario gives them in the Japanese allowance."
    elif types_named(name, side.enemy):
        cause = f"{quoted(name)} is {side.enemy.capitalize()}, and this force is {side.capitalize()}."
    else:
        cause, types = f"No counter is called {quoted(name)}.", types_spelt_like(name, side)
    candidates = [Troops(type, number) for type in types[:_MOST_CANDIDATES]]
    raise UnclearItem(cause, start, start + len(item), candidates)


def _number_and_name(item: str, side: Side) -> tuple[int, str]:
    """A number with no x may be part of the name, as in '50 cal' or '91 leader'."""
    if types_named(item, side):
        return 1, item
    for pattern in _NUMBERED:
        if found := pattern.fullmatch(item):
            return _number(found["number"]), found["name"]
    if not (found := _BARE_NUMBER.fullmatch(item)):
        return 1, item
    number = _number(found["number"])
    in_millimetres = re.match(r"mm\b", found["name"], re.IGNORECASE)
    is_calibre = number >= _LEAST_CALIBRE and (in_millimetres or types_described(item, side))
    is_ordinal = re.match(r"1st|2nd", item, re.IGNORECASE)
    if is_calibre or is_ordinal or types_named(found["number"], side):
        return 1, item
    return number, found["name"]


def _number(digits: str) -> int:
    if len(digits) > 9:
        raise BadInput(f"{quoted(digits)} is too large a number.")
    return int(digits)
