"""Small geometry. A point is a complex number, so that sums move it and products turn it."""

import cmath
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry, BaseMultipartGeometry

from kakazu_gt.hexgrid import Hex, Hexside
from kakazu_gt.render.scene import HEX_HEIGHT, HEX_SIDE, xy

Shape = BaseGeometry

TOLERANCE = 0.05  # a third of a pixel at the closest zoom
_FLATS = [cmath.rect(1, math.radians(angle)) for angle in (30, 90, 150)]


def at(lattice: tuple[int, int]) -> complex:
    return complex(*xy(lattice))


def ends(hexside: Hexside) -> tuple[complex, complex]:
    one, other = hexside.ends
    return at(one), at(other)


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def turned(turns: float) -> complex:
    """The unit vector is so many whole turns clockwise from east."""
    return cmath.rect(1, math.tau * turns)


def outwards(place: complex) -> float:
    """The distance runs from the centre dot towards the nearest hexside, which is 32 away."""
    return max(abs((place / flat).real) for flat in _FLATS)


def dice(hex: Hex, purpose: str) -> Random:
    """The dice fall the same on every run, and are unmoved by edits elsewhere on the map."""
    return Random(f"{purpose} {hex}")


def wander(point: complex) -> complex:
    """The nudge is smooth, irregular, and about one unit. Shapes that meet still meet after it."""
    x, y = point.real, point.imag
    return complex(
        math.sin(y / 7.1 + x / 23) + 0.6 * math.sin(y / 4.3 - x / 9.7),
        math.sin(x / 6.7 - y / 19) + 0.6 * math.sin(x / 4.1 + y / 10.3),
    )


def curve(start: complex, control: complex, end: complex, steps: int = 12) -> list[complex]:
    """The points lie on a quadratic Bézier curve."""
    shares = (step / steps for step in range(steps + 1))
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t * t * end for t in shares]


def line(points: Iterable[complex]) -> LineString:
    return shapely.linestrings([(point.real, point.imag) for point in points])


def polygon(points: Iterable[complex]) -> Polygon:
    return shapely.polygons([(point.real, point.imag) for point in points])


def hexagon(hex: Hex) -> Polygon:
    return polygon(at(hex.corner(corner)) for corner in range(6))


def points_of(shape: Shape) -> list[complex]:
    return [complex(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def parts(shape: Shape) -> list[Shape]:
    """A shape's parts are its single polygons, lines and points."""
    if isinstance(shape, BaseMultipartGeometry):
        return [part for each in shapely.get_parts(shape) for part in parts(each)]
    return [] if shape.is_empty else [shape]


def polygons(shape: Shape) -> list[Polygon]:
    return [part for part in parts(shape) if isinstance(part, Polygon)]


def union(shapes: Iterable[Shape]) -> Shape:
    return shapely.union_all(list(shapes))


def collected(shapes: Iterable[Shape]) -> Shape:
    """The shapes are held together without being merged, which is far quicker than a union."""
    return shapely.GeometryCollection(list(shapes))


def overlap(area: Shape, other: Shape) -> Shape:
    """The overlap leaves out the lines and points where two shapes only touch."""
    return shapely.MultiPolygon(polygons(area.intersection(other)))


def grown(shape: Shape, *distances: float) -> Shape:
    """A shape is grown or shrunk by each distance in turn.

    Out and back in fills nooks, and in and out rounds points.
    """
    for distance in distances:
        shape = shape.buffer(distance, quad_segs=6).simplify(TOLERANCE, preserve_topology=False)
    return shape


def along(shape: Shape, spacing: float) -> list[complex]:
    """The points are evenly spaced on each line of a shape."""
    return [point for part in parts(shape) if isinstance(part, LineString) for point in _walk(part, spacing)]


def _walk(way: LineString, spacing: float) -> Iterator[complex]:
    """This walks the line once, where shapely would start again for each point."""
    gap = way.length / max(1, round(way.length / spacing))
    ahead = gap / 2
    for start, end in pairwise(points_of(way)):
        length = abs(end - start)
        while ahead < length:
            yield start + (end - start) * ahead / length
            ahead += gap
        ahead -= length


def redrawn(area: Shape, redraw: Callable[[Shape], list[complex]]) -> Shape:
    """Each ring of the area is replaced. A step along a ring, times 1j, points out of the area."""

    def within(ring: Shape) -> Shape:
        points = redraw(ring)
        return polygon(points).buffer(0) if len(points) > 2 else Polygon()

    wholes = polygons(area.normalize())
    return union(within(each.exterior).difference(union(map(within, each.interiors))) for each in wholes)


def inside(area: Shape, points: Sequence[complex]) -> list[bool]:
    shapely.prepare(area)
    found = shapely.contains_xy(area, [point.real for point in points], [point.imag for point in points])
    return [bool(each) for each in found]


def scatter(hexes: Iterable[Hex], area: Shape, columns: int, rows: int, jitter: float) -> list[complex]:
    """The points lie in staggered rows over these hexes, within `area`, with no seam from hex to hex."""
    across, down = 1.5 * HEX_SIDE / columns, HEX_HEIGHT / rows
    pattern = [
        complex((column + 0.25 + row % 2 / 2 - columns / 2) * across, (row + 0.5 - rows / 2) * down)
        for row in range(rows)
        for column in range(columns)
    ]
    points = []
    for hex in hexes:
        middle, roll = at(hex.centre), dice(hex, "scatter").uniform
        points += [middle + spot + complex(roll(-jitter, jitter), roll(-jitter, jitter)) for spot in pattern]
    return [point for point, kept in zip(points, inside(area, points), strict=True) if kept]
