"""The sea and its beaches."""

from collections.abc import Iterable

import shapely

from kakazu_gt.board import OCEAN, PIERS, Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.display import Ink
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.contours import Corner, Relief, corner_heights, parted
from kakazu_gt.render.scenery.drawing.geometry import Shape, grown, overlap, scatter, union
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot
from kakazu_gt.render.scenery.palette import DEEP_OCEAN, SAND, SHALLOW_OCEAN, mix

SEASIDE = OCEAN | PIERS | {Terrain.BEACH}

_REEF_EDGE = Ink("#5f9dbf", 0.9)
_WATERLINE = Ink("#6b6446", 2.0)


def draw_sea(sheet: Sheet, board: Board, land: Shape) -> Shape:
    """All that lies below `land` is drawn, and the open water is returned."""
    if not board.hexes_with(*SEASIDE) and not board.hexsides_with(Feature.OCEAN):
        return shapely.Polygon()
    everywhere, beaches = frozenset(board.grid), board.hexes_with(Terrain.BEACH)
    deep = board.hexes_with(Terrain.DEEP_OCEAN)
    # Sand only by the beaches: elsewhere the land drops straight into the sea.
    dry = _area_of(board, everywhere - board.hexes_with(*OCEAN, *PIERS), without=channel_ends(board))
    sand = overlap(dry, grown(_area_of(board, beaches), 16))
    shore = union([parted(grown(union([sand, land]), 9, -15, 6), board.hexsides_with(Feature.OCEAN)), land])
    surf = grown(shore, 3.5)
    shallows = grown(union([_area_of(board, everywhere - deep), surf]), 6, -6)

    sheet.fill(sheet.outline, DEEP_OCEAN)
    deeps = sheet.outline.difference(shallows)
    waves = scatter(sorted(deep), grown(deeps, -9), 1, 2, jitter=11)
    sheet.stamp(symbols.WAVE, map(Spot, waves))
    sheet.fill(shallows, SHALLOW_OCEAN, edge=_REEF_EDGE)
    sheet.fill(surf, mix(SHALLOW_OCEAN, "#ffffff", 0.5))
    sheet.fill(shore, SAND, edge=_WATERLINE)
    grains = scatter(sorted(beaches), grown(overlap(shore, sheet.outline), -2), 6, 8, 3.5)
    sheet.stamp(symbols.SAND_GRAIN, map(Spot, grains))
    return sheet.outline.difference(shore)


def channel_ends(board: Board) -> set[Corner]:
    """A channel ends at the corners of the all-water hexsides."""
    return {corner for hexside in board.hexsides_with(Feature.OCEAN) for corner in hexside.ends}


def _area_of(board: Board, hexes: frozenset[Hex], without: Iterable[Corner] = ()) -> Shape:
    dots = {hex: int(hex in hexes) for hex in board.grid}
    return Relief(dots, corner_heights(dots) | dict.fromkeys(without, 0)).at_least(1)
