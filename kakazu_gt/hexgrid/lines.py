"""The hexes that a straight line between two centre dots touches, in exact arithmetic."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import cache, cached_property
from typing import NamedTuple

from kakazu_gt.hexgrid.hexes import CORNERS, Hex

RIM = 72  # A place on a hex's rim is one of so many, clockwise from corner 0.

_NEIGHBOURS = [
    (x1 + x2, y1 + y2) for (x1, y1), (x2, y2) in zip(CORNERS, CORNERS[1:] + CORNERS[:1], strict=True)
]
_PER_SIDE = RIM // 6
_LONGEST_KEPT = 42  # Every line on KR or GT; a bigger map's longer ones are too many to keep.


class Touch(IntEnum):
    THROUGH = auto()
    ALONG = auto()  # exactly along one of its hexsides
    VERTEX = auto()  # at one corner only


class Chord(NamedTuple):
    """A chord says where on a hex's rim a line comes in and goes out.

    `side_in` and `side_out` are the hexsides crossed, or None at a corner.
    """

    touch: Touch
    enters: int
    leaves: int
    side_in: int | None = None
    side_out: int | None = None

    @property
    def down_the_row(self) -> bool:
        """Such a line leaves by the very middle of a hexside, in line with the dot."""
        return self.leaves % _PER_SIDE == _PER_SIDE // 2 and (self.enters - self.leaves) % (RIM // 2) == 0

    @property
    def sides_in(self) -> list[int]:
        """A line comes in across one hexside, or at the corner between two."""
        return [self.corner_in, (self.corner_in - 1) % 6] if self.side_in is None else [self.side_in]

    @property
    def sides_out(self) -> list[int]:
        return [self.corner_out, (self.corner_out - 1) % 6] if self.side_out is None else [self.side_out]

    @property
    def corner_in(self) -> int:
        return self.enters // _PER_SIDE

    @property
    def corner_out(self) -> int:
        return self.leaves // _PER_SIDE


_chord = cache(Chord)  # There are only a few thousand chords, on far more passages.
_THROUGH = Touch.THROUGH


class Passage(NamedTuple):
    """A passage is a hex on a line, with its lattice offset and its range from the start."""

    across: int
    down: int
    range: int
    chord: Chord

    def hex(self, start: Hex) -> Hex:
        x, y = start.centre
        return Hex((x + self.across) // 3, (y + self.down) // 2)


Touched = tuple[int, int, Touch]  # a hex's lattice offset from the start, and how the line meets it
_shared: dict[Touched, Touched] = {}  # Thousands of courses touch the same offsets.


class Course:
    """A course is a line's way from its start, by a lattice offset. It comes from `course`.

    Listing the hexes touched is cheap. A `Passage` is dearer, and is worked out only when it is asked for.
    """

    def __init__(self, across: int, down: int) -> None:
        self._across, self._down = across, down
        # Each corner of a hex lies so far to the right of a line through its dot.
        self._sideways = sideways = [across * y - down * x for x, y in CORNERS]
        # The hexsides by which the line could leave, from left to right, with the place of each one's ends.
        self._exits = sorted(
            [
                (sideways[side], sideways[side - 5], side)
                for side in range(6)
                if sideways[side] < sideways[side - 5]
            ]
        )
        self._touched: tuple[Touched, ...] = ()
        self._passages: dict[Touched, Passage] = {}

    @property
    def touched(self) -> tuple[Touched, ...]:
        """The hexes come in order, the two ends included."""
        if not self._touched:
            walked = list(self._walk())
            self._touched = tuple(map(_shared.setdefault, walked, walked))
        return self._touched

    def walk(self) -> Iterable[Touched]:
        """A reader that may stop early is given the hexes `touched` only as far as it reads."""
        return self._touched or self._walk()

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        return tuple(map(self.passage, self.touched))

    def meeting(self, x: int, y: int) -> Touched | None:
        """The line may touch the hex at this offset, between its ends. No walk is needed to tell."""
        across, down = self._across, self._down
        aside, girth = abs(down * x - across * y), self._exits[-1][1]
        if aside > girth or not 0 < across * x + 3 * down * y < across * across + 3 * down * down:
            return None
        # A line that can leave by only two hexsides runs parallel to two others.
        return x, y, _THROUGH if aside < girth else Touch.ALONG if len(self._exits) == 2 else Touch.VERTEX

    def passage(self, touched: Touched) -> Passage:
        found = self._passages.get(touched)
        if found is None:
            x, y, touch = touched
            aside = self._down * x - self._across * y
            chord = self._through(x, y, aside) if touch is _THROUGH else self._grazing(touch, aside)
            found = self._passages[touched] = Passage(x, y, offset_range(x, y), chord)
        return found

    def span(self, passage: Passage) -> tuple[float, float]:
        """The line meets the hex between these two shares of its length."""
        across, down, sideways = self._across, self._down, self._sideways
        aside = down * passage.across - across * passage.down
        forward = [across * (passage.across + x) + 3 * down * (passage.down + y) for x, y in CORNERS]
        crossings = [
            forward[one] + (forward[other] - forward[one]) * (aside - left) / (right - left)
            for one, other in zip(range(6), range(-5, 1), strict=True)
            for left, right in [(sideways[one], sideways[other])]
            if left != right and min(left, right) <= aside <= max(left, right)
        ]
        length = across * across + 3 * down * down
        return (max(0, min(crossings) / length), min(1, max(crossings) / length)) if length else (0, 1)

    def _walk(self) -> Iterator[Touched]:
        """The walk goes from hex to hex. The line passes each dot so far `aside`, to the right."""
        across, down, exits = self._across, self._down, self._exits
        x = y = 0
        while x != across or y != down:
            yield x, y, _THROUGH
            aside = down * x - across * y
            for _, right, side in exits:  # noqa: B007
                if aside <= right:
                    break
            east, south = _NEIGHBOURS[side]
            if aside < right:
                x, y = x + east, y + south
                continue
            # It leaves by a corner, between a hex on its left and one on its right.
            corner = (side + 1) % 6
            beside = (x + east, y + south), (x + _NEIGHBOURS[corner][0], y + _NEIGHBOURS[corner][1])
            if right == 0:  # Down the hexspine.
                yield *beside[0], Touch.ALONG
                yield *beside[1], Touch.ALONG
                x, y = x + 3 * CORNERS[corner][0], y + 3 * CORNERS[corner][1]
            else:
                grazed, entered = beside if right < 0 else (beside[1], beside[0])
                yield *grazed, Touch.VERTEX
                x, y = entered
        yield x, y, _THROUGH

    def _through(self, x: int, y: int, aside: int) -> Chord:
        """In the two end hexes the line stops at the dot, and their chords are drawn on to the far side."""
        enters, leaves, side_in, side_out = 0, RIM // 2, None, None
        for left, right, side in self._exits:
            if left < aside == right:
                leaves = _rim(side + 1)
            elif left < aside < right:
                leaves, side_out = side * _PER_SIDE + _part((aside - left) / (right - left)), side
            # It comes in by the opposite of a hexside that it could leave by.
            if left < -aside == right:
                enters = _rim(side + 4)
            elif left < -aside < right:
                side_in = (side + 3) % 6
                enters = (side_in + 1) * _PER_SIDE - _part((aside + right) / (right - left))
        if x == self._across and y == self._down:
            leaves, side_out = (enters + RIM // 2) % RIM, None
        elif not (x or y):
            enters, side_in = (leaves + RIM // 2) % RIM, None
        return _chord(_THROUGH, enters, leaves, side_in, side_out)

    def _grazing(self, touch: Touch, aside: int) -> Chord:
        """The line meets one corner of the hex, or two in turn."""
        met = sorted(
            (self._across * x + 3 * self._down * y, corner)
            for corner, (x, y) in enumerate(CORNERS)
            if self._sideways[corner] == aside
        )
        return _chord(touch, _rim(met[0][1]), _rim(met[-1][1]))


_kept_course = cache(Course)


def course(start: Hex, end: Hex) -> Course:
    across = 3 * (end.column - start.column)
    down = 2 * (end.row - start.row) + end.column % 2 - start.column % 2
    return (_kept_course if offset_range(across, down) <= _LONGEST_KEPT else Course)(across, down)


def line(start: Hex, end: Hex) -> tuple[Passage, ...]:
    """A line has every hex that it touches, in order, the two ends included."""
    return course(start, end).passages


def offset_range(across: int, down: int) -> int:
    """A hex is at this range from one whose centre is so far off on the lattice."""
    columns = abs(across) // 3
    rows = abs(down)
    return (rows + columns) // 2 if rows > columns else columns


def _part(share: float) -> int:
    """A share of the way along a hexside is rounded to a place on the rim, but never to a corner."""
    return min(round(share * _PER_SIDE) or 1, _PER_SIDE - 1)


def _rim(corner: int) -> int:
    return corner % 6 * _PER_SIDE
