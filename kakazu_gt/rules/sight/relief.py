"""What a line probably passes over in one hex, judged from levels at its dot and corners.

ASL traces LOS over artwork that we do not hold, so each answer comes with how sure it is.
The margins were fitted to the pixels of the KR board: see docs/sight.md.
"""

import math
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from kakazu_gt.board import OCEAN, PIERS, Board, Feature, Terrain
from kakazu_gt.hexgrid import CORNERS, Hex
from kakazu_gt.hexgrid.lines import RIM, Chord, Touch
from kakazu_gt.rules import chart

# A level's paint is taken to begin where the interpolated height passes these shares of the way up to it.
MAY_BE, LIKELY_IS, SURELY_IS = 0.2, 0.5, 0.9
NEAR_MISS = 0.2
# A Crest Line lies nearer the rim than the dot: this power bends the interpolation outwards.
OUTWARDS = 1.5
# How near the dot, in half hex widths, a line must pass to cross a patch surely, or probably.
PATCHES = {
    Terrain.WOODS: (0.42, 0.85),
    Terrain.JUNGLE: (0.42, 0.78),
    Terrain.MARSH: (0.42, 0.8),
    Terrain.BRUSH: (0.4, 0.77),
    Terrain.GRAIN: (0.45, 0.85),
}
BUILDING = 0.3, 0.7

_SEA = OCEAN | PIERS
_DOT = 12  # the index of the dot's height, after six corners and six hexside middles


class Odds(IntEnum):
    NO = 0
    POSSIBLE = 1
    LIKELY = 2
    SURE = 3

    @property
    def adverb(self) -> str:
        """The adverb goes before a statement, and brings its own space."""
        return {Odds.LIKELY: "probably ", Odds.POSSIBLE: "perhaps "}.get(self, "")


class Heights(NamedTuple):
    """The heights say how high the ground under a line may be."""

    least: int
    likely: int
    most: int

    def reach(self, level: int) -> Odds:
        """The ground has these odds of being at the level or above."""
        return Odds((self.least >= level) + (self.likely >= level) + (self.most >= level))


class Plot:
    """A plot is one hex, as a line of sight meets it. `ceiling` is the top of anything in it."""

    __slots__ = (
        "_grounds",
        "_heights",
        "_sunken",
        "ceiling",
        "cover",
        "flat",
        "hex",
        "level",
        "neighbours",
        "pier",
        "terrain",
    )

    def __init__(self, board: Board, hex: Hex) -> None:
        self.hex = hex
        self.terrain = board.terrain[hex]
        self.pier = not self.terrain.isdisjoint(PIERS)
        self.level = _ground_level(board, hex)
        self.cover = [
            (kind, cover)
            for kind, cover in chart.COVER.items()
            if kind in self.terrain and (cover.hinders or cover.height)
        ]
        self.neighbours = [board.terrain.get(other, frozenset()) for other in hex.neighbours()]
        self._heights = [*_rim_heights(board, hex), self.level]
        # Where a lower hex meets a corner, its Crest Line may pass a hair's breadth away.
        dots = [board.levels.get(other, self.level) for other in hex.neighbours()]
        self._sunken = list(self._heights)
        for corner in range(6):
            self._sunken[2 * corner] -= NEAR_MISS * (
                min(dots[corner - 1], dots[corner]) < self._heights[2 * corner]
            )
        self.flat = (
            Heights(self.level, self.level, self.level) if len({*self._heights, *self._sunken}) == 1 else None
        )
        self.ceiling = (
            math.ceil(max(self._heights))
            + max((cover.height or 0.5 for _, cover in self.cover), default=0)
            + self.pier
        )
        self._grounds: dict[Chord, Heights] = {}

    def ground(self, chord: Chord) -> Heights:
        found = self.flat or self._grounds.get(chord)
        if found is None:
            top, surely = _highest(self._heights, chord), _highest(self._sunken, chord)
            found = Heights(
                math.ceil(surely - SURELY_IS), math.ceil(top - LIKELY_IS), math.ceil(top - MAY_BE)
            )
            self._grounds[chord] = found
        return found

    def crosses(self, kind: Terrain, chord: Chord) -> Odds:
        """A line has these odds of crossing the artwork of terrain that does not fill its hex (A6.1)."""
        miss, side = _nearest(chord.enters, chord.leaves)
        joined = kind in self.neighbours[side] and kind in PATCHES
        if chord.touch is Touch.VERTEX or (chord.touch is Touch.ALONG and kind not in PATCHES):
            return Odds.POSSIBLE if joined else Odds.NO
        surely, probably = PATCHES.get(kind, BUILDING)
        # Jungle is drawn with no gaps.
        if miss <= surely or (joined and kind is Terrain.JUNGLE and miss < 1):
            return Odds.SURE
        return Odds.LIKELY if joined or miss <= probably else Odds.POSSIBLE


def _highest(heights: list[float], chord: Chord) -> float:
    dot = heights[_DOT]
    return max(
        dot + pull * (heights[one] + share * (heights[other] - heights[one]) - dot)
        for one, other, share, pull in _samples(chord.enters, chord.leaves)
    )


def _ground_level(board: Board, hex: Hex) -> int:
    """Under a pier the ground is the water."""
    return board.levels[hex] - (not board.terrain[hex].isdisjoint(PIERS))


def _rim_heights(board: Board, hex: Hex) -> list[float]:
    """The rim has a height at each corner and the middle of each hexside, in turn."""
    level = _ground_level(board, hex)
    features = [board.features(hex, other) for other in hex.neighbours()]
    dots = [
        _ground_level(board, other)
        if other in board.levels and Feature.CLIFF not in features[side]
        else level
        for side, other in enumerate(hex.neighbours())
    ]
    corners: list[float] = [level] * 6 if board.terrain[hex] & _SEA else list(board.corner_levels(hex))
    if not board.corners:  # All that is known is that a Crest Line runs somewhere near the hexside.
        corners = [(level + dots[number - 1] + dots[number]) / 3 for number in range(6)]
    heights = []
    for side, dot in enumerate(dots):
        middle = (corners[side] + corners[(side + 1) % 6]) / 2 if board.corners else (level + dot) / 2
        # Unless a dip is listed, the ground between two dots is no lower or higher than both.
        middle = min(max(middle, min(level, dot)), max(level, dot))
        heights += [corners[side], min(level, dot) - 1 if Feature.DIP in features[side] else middle]
    return heights


def _rim_point(place: float) -> complex:
    """The point is measured from the dot, in half hex widths."""
    side, share = divmod(place * 6 / RIM, 1)
    one, other = (
        complex(x / math.sqrt(3), y) for x, y in (CORNERS[int(side) % 6], CORNERS[int(side + 1) % 6])
    )
    return one + (other - one) * share


@cache
def _nearest(enters: int, leaves: int) -> tuple[float, int]:
    """A chord passes this far from the dot, on the side of this hexside."""
    start, run = _rim_point(enters), _rim_point(leaves) - _rim_point(enters)
    point = start + run * (min(max(-(start / run).real, 0), 1) if run else 0)
    return abs(point), round(math.atan2(point.real, -point.imag) * 6 / math.tau) % 6


@cache
def _samples(enters: int, leaves: int) -> list[tuple[int, int, float, float]]:
    """The samples are points along a chord, in order.

    Each is some `pull` of the way from the dot to a place on the rim, which is a `share` of the way between
    two of the twelve rim heights.
    """
    start, end = _rim_point(enters), _rim_point(leaves)

    def on_rim(place: int) -> tuple[int, int, float, float]:
        number, share = divmod(place * 12 / RIM, 1)
        return int(number), int(number + 1) % 12, share, 1.0

    crossings = []
    for number in range(12):
        spoke = _rim_point(number * RIM / 12)
        one, other = start / spoke, end / spoke
        if one.imag * other.imag < -1e-9:
            along = one.imag / (one.imag - other.imag)
            if (out := (one + (other - one) * along).real) > -1e-9:
                crossings.append((along, (number, number, 0.0, max(out, 0) ** OUTWARDS)))
    inside = [sample for _, sample in sorted(crossings)]
    return [
        on_rim(enters),
        *(inside or ([(0, 0, 0.0, 0.0)] if abs(start + end) < 1e-9 else [])),
        on_rim(leaves),
    ]
