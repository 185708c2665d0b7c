"""Gullies: a winding bed between banks, wider downstream and tapering to each head."""

from collections.abc import Iterator

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.display import Ink
from kakazu_gt.render.scenery.drawing.geometry import Shape, grown, polygon, union, unit, wander
from kakazu_gt.render.scenery.drawing.sheet import Sheet
from kakazu_gt.render.scenery.drawing.ways import Links, links_of, stretches

_BANK, _RIM, _BED = "#b39d72", Ink("#6f5a3a", 0.7), "#5e452c"
_HALF_WIDTHS = (3.4, 4.4, 5.2, 5.8, 6.2, 6.6)  # by the number of hexes from the head
_TIP = 0.5


def gully_area(board: Board) -> Shape:
    return grown(union(_ribbons(board, share=1.0)), 2.5, -2.2)


def draw_gullies(sheet: Sheet, board: Board, area: Shape) -> None:
    sheet.fill(area, _BANK, edge=_RIM)
    sheet.fill(union(_ribbons(board, share=0.3)), _BED)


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
        points = [point + 1.7 * wander(point * 0.8) for point in course]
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
