"""Works out a map's picture from its facts, one layer over another."""

from kakazu_gt.board import Board
from kakazu_gt.render.scenery.display_list import pack
from kakazu_gt.render.scenery.drawing.cover import draw_cover
from kakazu_gt.render.scenery.drawing.geometry import union
from kakazu_gt.render.scenery.drawing.ground import draw_ground, level_bands
from kakazu_gt.render.scenery.drawing.gullies import draw_gullies, gully_area
from kakazu_gt.render.scenery.drawing.hexsides import draw_cliffs, draw_walls_and_hedges
from kakazu_gt.render.scenery.drawing.light import draw_shadows, draw_sunlight
from kakazu_gt.render.scenery.drawing.roads import draw_bridges, draw_piers, draw_roads, road_area
from kakazu_gt.render.scenery.drawing.sheet import Sheet
from kakazu_gt.render.scenery.drawing.symbol_placing import draw_symbols
from kakazu_gt.render.scenery.drawing.water import draw_sea
from kakazu_gt.render.scenery.drawing.wreckage import draw_wreckage
from kakazu_gt.render.scenery.steps import Steps


def draw(board: Board, steps: Steps | None = None) -> bytes:
    """A board's terrain is drawn into a packed display list. `steps` may hold an earlier drawing's."""
    sheet, step = Sheet(board.grid), steps or Steps()
    step.begin(board, sheet, sheet.layers)
    bands = step(level_bands, board)
    roads, gullies = step(road_area, board), step(gully_area, board)

    water = step(draw_sea, sheet, board, land=bands[0].area)
    step(draw_ground, sheet, bands)
    step(draw_sunlight, sheet, bands)
    draw_cover(step, sheet, board, bands, keep_off=union([roads, water]))
    step(draw_wreckage, sheet, board, bands, keep_off=union([roads, gullies, water]))
    step(draw_shadows, sheet, bands)
    step(draw_gullies, sheet, board, gullies)
    step(draw_cliffs, sheet, board)
    step(draw_roads, sheet, roads)
    step(draw_bridges, sheet, board)
    decks = step(draw_piers, sheet, board)
    step(draw_walls_and_hedges, sheet, board, roads)
    step(draw_symbols, sheet, board, ways=union([roads, gullies, decks]), water=water)
    return pack(sheet.layers)
