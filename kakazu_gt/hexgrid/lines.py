"""The hexes that a straight line between two centre dots touches, in exact arithmetic."""

from collections.abc import Iterable, Iterator
from enum import IntEnum, auto
from functools import cache
from itertools import islice
from typing import NamedTuple

from kakazu_gt.hexgrid.hexes import CORNERS, Hex

RIM = 72  # A place on a hex's rim is one of so many, clockwise from corner 0.

_NEIGHBOURS = [
    (x1 + x2, y1 + y2) for (x1, y1), (x2, y2) in zip(CORNERS, CORNERS[1:] + CORNERS[:1], strict=True)
]
_PER_SIDE = RIM // 6
LONGEST_KEPT = 42  # Every line on KR or GT; a bigger map's longer ones are too many to keep.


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
    """A passage is a hex on a line, with its lattice offset and its range from the start.

    The line meets it from `begins` to `ends`, as shares of the whole length.
    """

    across: int
    down: int
    range: int
    chord: Chord
    begins: float
    ends: float

    def hex(self, start: Hex) -> Hex:
        x, y = start.centre
        return Hex((x + self.across) // 3, (y + self.down) // 2)


def line(start: Hex, end: Hex) -> tuple[Passage, ...]:
    """A line has every hex that it touches, in order, the two ends included."""
    return tuple(trace(start, end))


def trace(start: Hex, end: Hex) -> Iterable[Passage]:
    """A trace is a `line`, but a long one is worked out only as far as it is read."""
    (x1, y1), (x2, y2) = start.centre, end.centre
    across, down = x2 - x1, y2 - y1
    return _line(across, down) if _range(across, down) <= LONGEST_KEPT else _walk(across, down)


def stretch(start: Hex, end: Hex, share: float, count: int) -> Iterator[Passage]:
    """A stretch is part of a `line`, from a share of the way along. What comes before is not worked out."""
    (x1, y1), (x2, y2) = start.centre, end.centre
    across, down = x2 - x1, y2 - y1
    at_x, at_y = across * share, down * share
    column = round(at_x / 3)
    x, y = 3 * column, 2 * round((at_y - column % 2) / 2) + column % 2
    # The walk must start in a hex that the line passes through, not one that it only touches.
    girth = max(abs(across + down), abs(across - down), abs(2 * down))
    _, x, y = min(
        ((x + east - at_x) ** 2 + 3 * (y + south - at_y) ** 2, x + east, y + south)
        for east, south in ((0, 0), *_NEIGHBOURS)
        if abs(across * (y + south) - down * (x + east)) < girth
    )
    return islice(_walk(across, down, x, y), 1, count + 1)  # How it enters that hex is not known.


def _range(across: int, down: int) -> int:
    columns = abs(across) // 3
    rows = abs(down)
    return (rows + columns) // 2 if rows > columns else columns


@cache
def _line(across: int, down: int) -> tuple[Passage, ...]:
    return tuple(_walk(across, down))


def _walk(across: int, down: int, x: int = 0, y: int = 0) -> Iterator[Passage]:
    """The walk goes from hex to hex. Each corner lies left of the line, on it or right of it."""
    length = across * across + 3 * down * down
    sideways = [across * y - down * x for x, y in CORNERS]
    forward = [(across * x + 3 * down * y) / length for x, y in CORNERS]
    exits = [(side, sideways[side], sideways[(side + 1) % 6]) for side in range(6)]
    exits = [(side, left, right) for side, left, right in exits if left < right]

    def met(x: int, y: int, chord: Chord, begins: float, ends: float) -> Passage:
        if not (x or y):
            chord = _chord(chord.touch, (chord.leaves + RIM // 2) % RIM, *chord[2:])
        return Passage(x, y, _range(x, y), chord, begins, ends)

    enters, side_in, begins = 0, None, 0.0
    while x != across or y != down:
        off, here = across * y - down * x, (across * x + 3 * down * y) / length
        for side, one, other in exits:  # noqa: B007
            if one < -off <= other:
                break
        corner, share = (side + 1) % 6, (off + one) / (one - other)
        ends = here + forward[side] + share * (forward[corner] - forward[side])
        if share < 1:
            part = min(round(share * _PER_SIDE) or 1, _PER_SIDE - 1)
            yield met(x, y, _chord(_THROUGH, enters, side * _PER_SIDE + part, side_in, side), begins, ends)
            x, y = x + _NEIGHBOURS[side][0], y + _NEIGHBOURS[side][1]
            side_in = (side + 3) % 6
            enters, begins = (side_in + 1) * _PER_SIDE - part, ends
            continue
        # Out by a corner, which is corner + 2 of the hex on the left and corner + 4 of the one on the right.
        yield met(x, y, _chord(_THROUGH, enters, corner * _PER_SIDE, side_in), begins, ends)
        left = x + _NEIGHBOURS[side][0], y + _NEIGHBOURS[side][1], _rim(corner + 2)
        right = x + _NEIGHBOURS[corner][0], y + _NEIGHBOURS[corner][1], _rim(corner + 4)
        if sideways[corner] == 0:  # Down the hexspine, between them.
            begins = ends + forward[corner]
            yield met(*left[:2], _chord(Touch.ALONG, left[2], _rim(corner + 1)), ends, begins)
            yield met(*right[:2], _chord(Touch.ALONG, right[2], _rim(corner + 5)), ends, begins)
            x, y, enters = x + 3 * CORNERS[corner][0], y + 3 * CORNERS[corner][1], _rim(corner + 3)
        else:
            touched, (x, y, enters) = (right, left) if sideways[corner] > 0 else (left, right)
            yield met(*touched[:2], _chord(Touch.VERTEX, touched[2], touched[2]), ends, ends)
            begins = ends
        side_in = None
    # In the two end hexes the line stops at the dot; their chords are drawn on to the far side.
    yield met(x, y, _chord(_THROUGH, enters, (enters + RIM // 2) % RIM, side_in), begins, 1.0)


def _rim(corner: int) -> int:
    return corner % 6 * _PER_SIDE
