"""Gullies: a dark floor between broken banks, which stand wider apart downstream."""

import math
from collections.abc import Iterator

import shapely

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.display_list import Ink
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.courses import Links, links_of, stretches
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    along,
    grown,
    overlap,
    polygon,
    redrawn,
    union,
    unit,
    wander,
)
from kakazu_gt.render.scenery.drawing.light import downsun
from kakazu_gt.render.scenery.drawing.sheet import Sheet

_BANK, _FLOOR = "#d8d6c39c", "#38342e"  # The ground and its cover show faintly through the banks.
_LOWER_BANK = "#60403830"
_BANK_SHADOW = "#74222028"
_FURROW = "#55493a"
_HALF_WIDTHS = (7.5, 8.2, 8.8, 9.2, 9.5, 9.8)  # by the number of hexes from the head
_TIP = 4.0
_NOTCH_SPACING = 4.2


def gully_area(board: Board) -> Shape:
    return _broken(grown(union(_ribbons(board, share=1.0)), 2.5, -5, 3), depth=4.6)


def draw_gullies(sheet: Sheet, board: Board, area: Shape) -> None:
    """The bank nearer the sun is in shade and the other is lit, which is what makes the floor sink."""
    bed = overlap(union(_ribbons(board, share=0.19)), grown(area, -3))
    sheet.wash(area, _BANK)
    sheet.wash(grown(bed, 2.8), _LOWER_BANK)
    sheet.stroke(_furrows(area, bed.simplify(0.5)), Ink(_FURROW, 0.7, symbols.TEXTURE))
    sheet.wash(area.difference(downsun(area, 8)), _BANK_SHADOW)
    sheet.fill(bed, _FLOOR)


def _broken(area: Shape, depth: float) -> Shape:
    """The area's edge is notched here and there, up to `depth` deep."""

    def notched(ring: Shape) -> list[complex]:
        points = along(ring, _NOTCH_SPACING)
        sides = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
        return [
            point + 1j * unit(after - before) * depth * (_chance(point) ** 2 - 0.35)
            for before, point, after in sides
        ]

    return redrawn(area, notched)


def _chance(point: complex) -> float:
    """The number is from 0 to 1, and is always the same at the same place."""
    return math.sin(12.9898 * round(point.real) + 78.233 * round(point.imag)) * 43758.5453 % 1


def _furrows(area: Shape, floor: Shape) -> Shape:
    """Furrows run down the banks, from the brink to the floor."""
    if floor.is_empty:
        return floor
    shapely.prepare(floor)
    drops = shapely.shortest_line(floor, shapely.points(shapely.get_coordinates(area)))
    return shapely.MultiLineString([drop for drop in shapely.get_parts(drops) if 2 < drop.length < 14])


def _ribbons(board: Board, share: float) -> Iterator[Shape]:
    """A ribbon is the channel at a share of its full width."""
    links = links_of(board, Feature.GULLY, board.hexes_with(Terrain.GULLY))
    widths = _half_widths(links)
    for hex, start, end, course in stretches(links, slack=4):
        here = widths[hex]
        first, last = (min(here, widths.get(each, here)) for each in (start, end))
        if start == hex:
            first = _TIP
        if end == hex:
            last = _TIP if len(links[hex]) < 2 else first
        middle = here if len(links[hex]) < 2 else (first + last) / 2
        # A little past each end, so that neighbouring ribbons overlap.
        course = [
            course[0] + unit(course[0] - course[1]),
            *course[1:-1],
            course[-1] + unit(course[-1] - course[-2]),
        ]
        points = [point + 2.3 * wander(point * 0.8) for point in course]
        left, right = [], []
        for n, point in enumerate(points):
            t = n / (len(points) - 1)
            width = share * ((1 - t) ** 2 * first + 2 * t * (1 - t) * middle + t * t * last)
            across = 1j * unit(points[min(n + 1, len(points) - 1)] - points[max(n - 1, 0)])
            left.append(point + across * width)
            right.append(point - across * width)
        yield polygon(left + right[::-1]).buffer(0)


def _half_widths(links: Links) -> dict[Hex, float]:
    """The widths are found by peeling the heads off the network, one hex at a time."""
    widths: dict[Hex, float] = {}
    for width in _HALF_WIDTHS[:-1]:
        left = [hex for hex in links if hex not in widths]
        widths |= {hex: width for hex in left if sum(other not in widths for other in links[hex]) < 2}
    return dict.fromkeys(links, _HALF_WIDTHS[-1]) | widths
