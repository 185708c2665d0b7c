"""What a line probably passes over in one hex, judged from spot levels and the extent of its cover.

ASL traces LOS over artwork that we do not hold, so each answer comes with how sure it is.
The margins were fitted to the pixels of the KR board: see docs/sight.md.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from kakazu_gt.board import PIERS, SEA, SPOKES, Board, Extent, Feature, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.lines import Chord, Touch
from kakazu_gt.rules import chart
from kakazu_gt.rules.sight.chords import Sample, nearest, samples

# A level's paint is taken to begin where the interpolated height passes these shares of the way up to it.
MAY_BE, LIKELY_IS, SURELY_IS = 0.2, 0.5, 0.9
NEAR_MISS = 0.2
# A line this near the edge of measured cover, in tenths of half a hex's width, may or may not cross it.
INSIDE, OUTSIDE = 1.0, 1.0
# How near the dot, in half hex widths, a line must pass to cross unmeasured cover surely, or probably.
_PATCH_RADII = {
    Terrain.WOODS: (0.42, 0.85),
    Terrain.JUNGLE: (0.42, 0.78),
    Terrain.MARSH: (0.42, 0.8),
    Terrain.BRUSH: (0.4, 0.77),
    Terrain.GRAIN: (0.45, 0.85),
}
_BUILDING_RADII = 0.3, 0.7
NEAR_THE_DOT = 0.42


class Odds(IntEnum):
    NO = 0
    POSSIBLE = 1
    LIKELY = 2
    SURE = 3

    @property
    def adverb(self) -> str:
        """The adverb goes before a statement, and brings its own space."""
        return {Odds.LIKELY: "probably ", Odds.POSSIBLE: "perhaps "}.get(self, "")


_ODDS = tuple(Odds)


class Heights(NamedTuple):
    """The heights say how high the ground under a line may be."""

    least: int
    likely: int
    most: int

    def reach(self, level: int) -> Odds:
        """The ground has these odds of being at the level or above."""
        return _ODDS[(self.least >= level) + (self.likely >= level) + (self.most >= level)]  # a step for each


class Surface:
    """A surface is the lie of one hex's ground, with its `heights` in the order that `chords` gives.

    The `sunken` ones are the least that the ground may be.
    """

    def __init__(self, board: Board, hex: Hex, level: int) -> None:
        neighbours, spots = hex.neighbours(), board.spot_levels.get(hex)
        dots = [board.levels.get(other, level) for other in neighbours]
        if spots and board.corners:
            self.heights = [0.0] * SPOKES + [level]
            self.heights[0:SPOKES:2] = _corner_heights(board, hex, level)
        else:
            self.heights = [*_rim_heights(board, hex, level, neighbours), level]
        if spots:
            self.heights[1:SPOKES:2] = spots.middles
            self.heights += spots.spokes
        # Where a lower hex meets a corner, its Crest Line may pass a hair's breadth away.
        self.sunken = list(self.heights)
        for corner, height in enumerate(self.heights[0:SPOKES:2]):
            if dots[corner - 1] < height or dots[corner] < height:
                self.sunken[2 * corner] -= NEAR_MISS
        self.flat = Heights(level, level, level) if len({*self.heights, *self.sunken}) == 1 else None


class Plot:
    """A plot is one hex, as a line of sight meets it. `ceiling` is the top of anything in it.

    Seen from the level that it is `overlooked_from`, or any above, it can only cast Blind Hexes. Those are no
    longer than its `highest_level` would cast, and it is `sheer` if a cliff or an obstacle may add one more.
    Most lines pass far above most plots, so the `surface` is worked out only when one does not.
    """

    __slots__ = (
        "_board",
        "_grounds",
        "_spots",
        "_surface",
        "ceiling",
        "cover",
        "hex",
        "highest_level",
        "level",
        "overlooked_from",
        "pier",
        "sheer",
        "shore_kind",
        "terrain",
    )

    def __init__(self, board: Board, hex: Hex, by_cliff: bool) -> None:
        self._board, self.hex = board, hex
        self.terrain = board.terrain[hex]
        self.cover, tallest, self.pier, self.shore_kind = _what_stands_in(self.terrain)
        self.level = _ground_level(board, hex)
        self._spots = spots = board.spot_levels.get(hex)
        self._surface: Surface | None = None
        self._grounds: dict[Chord, Heights] = {}
        if board.corners:  # Unless the map gives it, a hexside's middle is no higher than these.
            corners = _corner_heights(board, hex, self.level)
            top = (
                max(self.level, *corners, *spots.middles, *spots.spokes)
                if spots
                else max(self.level, *corners)
            )
        else:
            top = math.ceil(max(self.surface.heights))
        self.ceiling = top + tallest + (1 if self.pier else 0)
        self.highest_level = int(self.ceiling)
        self.overlooked_from = self.highest_level + (2 if Terrain.HUT in self.terrain else 1)  # G5.2
        self.sheer = by_cliff or tallest >= 1

    @property
    def surface(self) -> Surface:
        if self._surface is None:
            self._surface = Surface(self._board, self.hex, self.level)
        return self._surface

    def ground(self, chord: Chord) -> Heights:
        found = self._grounds.get(chord)
        if found is None:
            surface = self.surface
            if surface.flat:
                return surface.flat
            points = samples(chord.enters, chord.leaves, bool(self._spots))
            top, surely = max(_heights_at(surface.heights, points)), max(_heights_at(surface.sunken, points))
            found = Heights(
                math.ceil(surely - SURELY_IS), math.ceil(top - LIKELY_IS), math.ceil(top - MAY_BE)
            )
            self._grounds[chord] = found
        return found

    def lowest_cover(self, chord: Chord) -> int:
        """Cover stands with its dot. Well wide of the dot, a line may meet it below a Crest Line (B10.1)."""
        if not self._spots or self.surface.flat or nearest(chord.enters, chord.leaves).miss <= NEAR_THE_DOT:
            return self.level
        points = samples(chord.enters, chord.leaves, True)
        return min(self.level, round(min(_heights_at(self.surface.heights, points))))

    def hexside_levels(self, side: int) -> list[float] | None:
        """The levels are at a hexside's ends and middle, if the map gives all three."""
        return (
            [self.surface.heights[(2 * side + step) % SPOKES] for step in range(3)] if self._spots else None
        )

    def crosses(self, kind: Terrain, chord: Chord) -> Odds:
        """A line has these odds of crossing the artwork of terrain that does not fill its hex (A6.1)."""
        miss, side, spoke, share = nearest(chord.enters, chord.leaves)
        if extents := self._board.extents.get((self.hex, kind)):
            odds = _within(10 * miss, extents[spoke], extents[(spoke + 1) % SPOKES], share)
            if not miss:  # A line through the dot is on both sides of it.
                odds = max(odds, _within(0, extents[spoke - 6], extents[spoke - 5], share))
            if chord.touch is Touch.THROUGH or not odds:
                return odds
        joined = kind in _PATCH_RADII and self._board.crosses(kind, self.hex, self.hex.neighbour(side))
        if chord.touch is Touch.VERTEX or (chord.touch is Touch.ALONG and kind not in _PATCH_RADII):
            return Odds.POSSIBLE if joined else Odds.NO
        surely, probably = _PATCH_RADII.get(kind, _BUILDING_RADII)
        # Jungle is drawn with no gaps.
        if miss <= surely or (joined and kind is Terrain.JUNGLE and miss < 1):
            return Odds.SURE
        return Odds.LIKELY if joined or miss <= probably else Odds.POSSIBLE


def plots_of(board: Board) -> dict[tuple[int, int], Plot]:
    """Each hex's plot is filed under its centre on the lattice."""
    cliffs = {hex for hexside in board.hexsides_with(Feature.CLIFF) for hex in hexside}
    return {hex.centre: Plot(board, hex, hex in cliffs) for hex in board.levels}


def _within(miss: float, one: Extent, other: Extent, share: float) -> Odds:
    """The line passes the dot on a side that is a `share` of the way from one extent to the other."""
    solid, furthest = (near + share * (far - near) for near, far in zip(one, other, strict=True))
    if miss < solid - INSIDE and one.solid and (other.solid or not share):
        return Odds.SURE
    return Odds.LIKELY if miss <= furthest else Odds.POSSIBLE if miss <= furthest + OUTSIDE else Odds.NO


def _heights_at(heights: list[float], points: list[Sample]) -> list[float]:
    return [heights[one] + share * (heights[other] - heights[one]) for one, other, share in points]


def _ground_level(board: Board, hex: Hex) -> int:
    """Under a pier the ground is the water."""
    return board.levels[hex] if board.terrain[hex].isdisjoint(PIERS) else board.levels[hex] - 1


@cache
def _what_stands_in(
    terrain: frozenset[Terrain],
) -> tuple[list[tuple[Terrain, chart.Cover]], float, bool, str]:
    """The answer is a hex's cover, its height, whether it is a pier, and if it is beach, sea or land."""
    cover = [
        (kind, cover)
        for kind, cover in chart.COVER.items()
        if kind in terrain and (cover.hinders or cover.height)
    ]
    tallest = max((each.height or 0.5 for _, each in cover), default=0)
    shore_kind = "beach" if Terrain.BEACH in terrain else "sea" if terrain & SEA else "land"
    return cover, tallest, not terrain.isdisjoint(PIERS), shore_kind


def _corner_heights(board: Board, hex: Hex, level: int) -> Sequence[int]:
    return board.corner_levels(hex) if board.terrain[hex].isdisjoint(SEA) else (level,) * 6


def _rim_heights(board: Board, hex: Hex, level: int, neighbours: list[Hex]) -> list[float]:
    """The rim has a height at each corner and the middle of each hexside, in turn."""
    features = [board.features(hex, other) for other in neighbours]
    dots = [
        _ground_level(board, other)
        if other in board.levels and Feature.CLIFF not in features[side]
        else level
        for side, other in enumerate(neighbours)
    ]
    corners: Sequence[float] = _corner_heights(board, hex, level)
    if not board.corners:  # All that is known is that a Crest Line runs somewhere near the hexside.
        corners = [(level + dots[number - 1] + dots[number]) / 3 for number in range(6)]
    heights = []
    for side, dot in enumerate(dots):
        middle = (corners[side] + corners[(side + 1) % 6]) / 2 if board.corners else (level + dot) / 2
        # Unless a dip is listed, the ground between two dots is no lower or higher than both.
        middle = min(max(middle, min(level, dot)), max(level, dot))
        heights += [corners[side], min(level, dot) - 1 if Feature.DIP in features[side] else middle]
    return heights
