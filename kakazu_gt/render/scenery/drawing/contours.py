"""Smooth contours through heights known at centre dots and hex corners.

A contour crosses each *spoke*, from a dot to one of its corners, whose ends lie on opposite sides of
it. Smoothing only slides those crossings along their spokes, so no dot can end up on the wrong side.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median_low

import shapely

from kakazu_gt.hexgrid import Hex, Hexside
from kakazu_gt.render.scenery.drawing.geometry import Shape, at, ends, grown, line, overlap, union, unit

Corner = tuple[int, int]
Spoke = tuple[Hex, int]

_ABYSS = -1000  # The height beyond the map's margin, where every contour closes.
# Shares of a spoke, from the dot. At three quarters, a straight row of hexes has a straight contour.
_NEAREST, _USUAL, _FARTHEST, _AT_CORNER = 0.45, 0.75, 0.95, 0.995
_CHANNEL_WIDTH = 9.0
_STEPS = 6  # straight segments from one crossing to the next


@dataclass
class _Crossing:
    dot: complex
    spoke: complex
    least: float
    usual: float
    most: float

    def nearest_to(self, point: complex) -> complex:
        share = 0.7 * ((point - self.dot) / self.spoke).real + 0.3 * self.usual
        return self.dot + self.spoke * min(max(share, self.least), self.most)


@dataclass
class Relief:
    """A relief has heights at the dots and corners.

    `pins` are the contours that must pass through a corner.
    """

    dots: Mapping[Hex, int]
    corners: Mapping[Corner, int]
    pins: Mapping[Corner, set[int]] = field(default_factory=dict)

    def at_least(self, height: int) -> Shape:
        """The shape is the ground at this height or above. It runs a little way off the map."""
        rings, seen = [], set[Spoke]()
        for hex, number, low, high in self._slopes:
            if low < height <= high and (hex, number) not in seen:
                spokes = self._follow((hex, number), height)
                seen.update(spokes)
                if len(spokes) > 3:  # A ring round a lone corner would be a mere speck.
                    rings.append(line(_smooth([self._crossing(spoke, height) for spoke in spokes])))
        return shapely.build_area(union(rings)) if rings else shapely.Polygon()

    @cached_property
    def _heights(self) -> dict[Hex, int]:
        """A margin of hexes round the dots carries the ground on beyond the edge."""
        margin = {other for hex in self.dots for other in hex.neighbours() if other not in self.dots}
        return dict(self.dots) | {
            hex: median_low(self.corners[each] for each in map(hex.corner, range(6)) if each in self.corners)
            for hex in sorted(margin)
        }

    @cached_property
    def _slopes(self) -> list[tuple[Hex, int, int, int]]:
        """Each spoke that is not flat comes with the heights of its low and high ends."""
        return [
            (hex, number, min(dot, corner), max(dot, corner))
            for hex, dot in self._heights.items()
            for number in range(6)
            if (corner := self.corners.get(hex.corner(number), _ABYSS)) != dot
        ]

    def _follow(self, start: Spoke, height: int) -> list[Spoke]:
        """A contour is followed across its spokes with the high ground on its right."""
        spokes = [start]
        while True:
            hex, number = spokes[-1]
            high = self._heights.get(hex, _ABYSS) >= height
            turn = 1 if high else -1
            other = hex.neighbour(number if high else number - 1)
            if (self._heights.get(other, _ABYSS) >= height) == high:  # Like neighbours always join.
                following = other, (number - 2 * turn) % 6
            elif (self.corners.get(hex.corner(number + turn), _ABYSS) >= height) != high:
                following = hex, (number + turn) % 6
            else:
                following = other, (number + 3) % 6
            if following == start:
                return spokes
            spokes.append(following)

    def _crossing(self, spoke: Spoke, height: int) -> _Crossing:
        hex, number = spoke
        corner = hex.corner(number)
        start, vector = at(hex.centre), at(corner) - at(hex.centre)
        if height in self.pins.get(corner, ()):
            return _Crossing(start, vector, _AT_CORNER, _AT_CORNER, _AT_CORNER)
        inner = self._heights[hex]
        outer = self.corners.get(corner)
        if outer is None or abs(outer - inner) == 1:
            return _Crossing(start, vector, _NEAREST, _USUAL, _FARTHEST)
        # Several contours share this spoke, and each keeps to its own stretch of it.
        stretch = (_FARTHEST - _NEAREST) / abs(outer - inner)
        middle = _NEAREST + stretch * abs(height - 0.5 - inner)
        return _Crossing(start, vector, middle - stretch / 4, middle, middle + stretch / 4)


def corner_heights(dots: Mapping[Hex, int]) -> dict[Corner, int]:
    """For want of better, a corner has the middle height of the hexes that meet there."""
    meeting = defaultdict(list)
    for hex, height in dots.items():
        for number in range(6):
            meeting[hex.corner(number)].append(height)
    return {corner: median_low(heights) for corner, heights in meeting.items()}


def parted(area: Shape, hexsides: Iterable[Hexside]) -> Shape:
    """A channel is cut through the area along each of these hexsides."""
    channels = grown(union(line(ends(hexside)) for hexside in sorted(hexsides)), _CHANNEL_WIDTH / 2)
    if channels.is_empty:
        return area
    cut = area.difference(channels)
    # Round the cut ends only, since a cliff elsewhere must keep its corners.
    rounded_off = overlap(cut.difference(grown(cut, -6, 6.2)), grown(channels, 10))
    return cut.difference(rounded_off)


def _smooth(crossings: list[_Crossing]) -> list[complex]:
    """The curve is closed, and turns sharply only where a crossing is pinned."""
    points = [each.dot + each.spoke * each.usual for each in crossings]
    count = len(points)
    for _ in range(4 if count > 6 else 0):  # A knoll of one hex would only shrink.
        for n, crossing in enumerate(crossings):
            near, far = points[n - 1] + points[(n + 1) % count], points[n - 2] + points[(n + 2) % count]
            points[n] = crossing.nearest_to((4 * near - far) / 6)  # on the cubic through those four
    headings = [
        0 if each.least == each.most else unit(points[(n + 1) % count] - points[n - 1])
        for n, each in enumerate(crossings)
    ]
    ring = []
    for n in range(count):
        start, end = points[n - 1], points[n]
        handle = 0.36 * abs(end - start)
        leave, arrive = start + headings[n - 1] * handle, end - headings[n] * handle
        for t in (step / _STEPS for step in range(_STEPS)):
            ring.append((1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * leave + t * arrive) + t**3 * end)
    return [*ring, ring[0]]
