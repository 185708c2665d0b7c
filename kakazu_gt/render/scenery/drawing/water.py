"""The sea and its beaches."""

from collections.abc import Iterable

import shapely

from kakazu_gt.board import OCEAN, SEA, SEASIDE, Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.display_list import Ink
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.coast import coasted
from kakazu_gt.render.scenery.drawing.contours import Corner, Relief, corner_heights
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    grown,
    line,
    overlap,
    points_of,
    polygons,
    scatter,
    union,
    wander,
)
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot
from kakazu_gt.render.scenery.palette import DEEP_OCEAN, SAND, SHALLOW_OCEAN, mix

_REEF_EDGE = mix(SHALLOW_OCEAN, DEEP_OCEAN, 0.5)
_FOAM = mix(SHALLOW_OCEAN, "#ffffff", 0.55)
_WET_SAND = mix(SAND, "#c9a964", 0.4)
_BACK_OF_BEACH = Ink("#98a271", 2.8)
_BANK = Ink("#66805f", 2.4)


def draw_sea(sheet: Sheet, board: Board, land: Shape) -> Shape:
    """All that lies below `land` is drawn, and the open water is returned."""
    if not board.hexes_with(*SEASIDE) and not board.hexsides_with(Feature.OCEAN):
        return shapely.Polygon()
    everywhere, beaches = frozenset(board.grid), board.hexes_with(Terrain.BEACH)
    deep = board.hexes_with(Terrain.DEEP_OCEAN)
    # Sand only by the beaches: elsewhere the land drops straight into the sea.
    dry = _area_of(board, everywhere - board.hexes_with(*SEA), without=channel_ends(board))
    sand = overlap(dry, grown(_area_of(board, beaches), 16))
    strand = coasted(board, grown(union([_rippled(sand), land]), 9, -15, 6), reach=1)
    shore = union([overlap(strand, grown(sand, 9)), land])
    surf = grown(shore, 2.5)
    shallows = grown(union([_area_of(board, everywhere - deep), surf]), 6, -6)

    sheet.fill(sheet.outline, DEEP_OCEAN)
    deeps = sheet.outline.difference(shallows)
    waves = scatter(sorted(deep), grown(deeps, -13), 1, 2, jitter=4)
    sheet.stamp(symbols.WAVE, map(Spot, waves))
    sheet.fill(grown(shallows, 4), _REEF_EDGE)
    sheet.fill(shallows, SHALLOW_OCEAN)
    reef = overlap(shallows, sheet.outline).difference(surf)
    ripples = scatter(sorted(board.hexes_with(*OCEAN) - deep), grown(reef, -7), 2, 4, 3)
    sheet.stamp(symbols.RIPPLE, map(Spot, ripples))
    sheet.fill(surf, _FOAM)
    sheet.fill(shore, _WET_SAND)  # A beach has no outline: it darkens where the sea wets it.
    sheet.fill(grown(shore, -2), mix(SAND, _WET_SAND, 0.5))
    sheet.fill(grown(shore, -4.5), SAND)
    grains = scatter(sorted(beaches), grown(overlap(shore, sheet.outline), -2), 6, 8, 3.5)
    sheet.stamp(symbols.SAND_GRAIN, map(Spot, grains))
    sheet.stroke(land.boundary, _BACK_OF_BEACH)  # The land will cover half of each line.
    sheet.stroke(land.boundary.difference(grown(shore, -1)), _BANK)
    return sheet.outline.difference(shore)


def channel_ends(board: Board) -> set[Corner]:
    """A channel ends at the corners of the all-water hexsides."""
    return {corner for hexside in board.hexsides_with(Feature.OCEAN) for corner in hexside.ends}


def _rippled(area: Shape) -> Shape:
    """A straight row of beach hexes would otherwise have a ruled edge."""
    rings = [ring for each in polygons(area.segmentize(5)) for ring in shapely.get_rings(each)]
    nudged = (line(point + 1.3 * wander(point / 1.8) for point in points_of(ring)) for ring in rings)
    return shapely.build_area(union(nudged))


def _area_of(board: Board, hexes: frozenset[Hex], without: Iterable[Corner] = ()) -> Shape:
    dots = {hex: int(hex in hexes) for hex in board.grid}
    return Relief(dots, corner_heights(dots) | dict.fromkeys(without, 0)).at_least(1)
