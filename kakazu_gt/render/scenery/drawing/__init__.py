"""Works out a map's picture from its facts, one layer over another."""

from kakazu_gt.board import Board
from kakazu_gt.render.scenery.display import pack
from kakazu_gt.render.scenery.drawing.cover import draw_cover
from kakazu_gt.render.scenery.drawing.geometry import union
from kakazu_gt.render.scenery.drawing.ground import draw_ground, level_bands
from kakazu_gt.render.scenery.drawing.gullies import draw_gullies, gully_area
from kakazu_gt.render.scenery.drawing.hexsides import draw_cliffs, draw_walls_and_hedges
from kakazu_gt.render.scenery.drawing.light import draw_shadows, draw_sunlight
from kakazu_gt.render.scenery.drawing.roads import draw_bridges, draw_piers, draw_roads, road_area
from kakazu_gt.render.scenery.drawing.sheet import Sheet
from kakazu_gt.render.scenery.drawing.sites import draw_symbols
from kakazu_gt.render.scenery.drawing.water import draw_sea
from kakazu_gt.render.scenery.drawing.wreckage import draw_wreckage


def draw(board: Board) -> bytes:
    """A board's terrain is drawn into a packed display list."""
    sheet = Sheet(board.grid)
    bands = level_bands(board)
    roads, gullies = road_area(board), gully_area(board)

    water = draw_sea(sheet, board, land=bands[0].area)
    draw_ground(sheet, bands)
    draw_sunlight(sheet, bands)
    draw_cover(sheet, board, bands, keep_off=union([roads, water]))
    draw_wreckage(sheet, board, bands, keep_off=union([roads, gullies, water]))
    draw_shadows(sheet, bands)
    draw_gullies(sheet, board, gullies)
    draw_cliffs(sheet, board)
    draw_roads(sheet, roads)
    draw_bridges(sheet, board)
    decks = draw_piers(sheet, board)
    draw_walls_and_hedges(sheet, board, roads)
    draw_symbols(sheet, board, ways=union([roads, gullies, decks]), water=water)
    return pack(sheet.layers)
