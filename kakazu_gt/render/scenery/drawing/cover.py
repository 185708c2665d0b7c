"""Woods, jungle, brush, grain and marsh. Each has its own edge and texture, to differ in grey too."""

from itertools import pairwise

import shapely

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.render.scenery.display_list import Ink
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    along,
    collected,
    ends,
    grown,
    line,
    overlap,
    polygons,
    redrawn,
    scatter,
    turned,
    union,
    wander,
)
from kakazu_gt.render.scenery.drawing.ground import Band
from kakazu_gt.render.scenery.drawing.light import downsun
from kakazu_gt.render.scenery.drawing.patches import clumps
from kakazu_gt.render.scenery.drawing.plots import plots_within
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot
from kakazu_gt.render.scenery.palette import mix
from kakazu_gt.render.scenery.steps import Steps

_BARRIERS = (Feature.CLIFF, Feature.WALL, Feature.HEDGE, Feature.OCEAN)
_PLOT_SHADES = ("#58fffbd0", "#30e0b820")  # The third is the field's own colour.
_BUSH_EDGE = ((0, -0.05), (0.14, 0.14), (0.37, 0.24), (0.63, 0.24), (0.86, 0.14))  # along, and outwards
_SEE_THROUGH = 0.3
_TREE_SHADOW = "#58102418"


def draw_cover(step: Steps, sheet: Sheet, board: Board, bands: list[Band], keep_off: Shape) -> None:
    """Each kind is a step of its own, since cover is the slowest part of the drawing."""
    barriers = [line(ends(each)) for kind in _BARRIERS for each in sorted(board.hexsides_with(kind))]
    room = grown(sheet.outline, -2).difference(grown(union([keep_off, *barriers]), 3))
    low = [step(draw, sheet, board, bands, room) for draw in (_draw_grain, _draw_marsh, _draw_brush)]
    trees = [step(_draw_trees, sheet, board, kind, room) for kind in symbols.CANOPIES]
    for band in bands[1:]:  # Crest Lines show through, with a lit edge among dark trees.
        if not band.area.is_empty:
            crest = band.area.boundary
            among_trees = collected(crest & area for area in trees)
            sheet.stroke(downsun(among_trees, -1), band.crest._replace(colour=band.colour))
            sheet.stroke(collected([among_trees, *(crest & area for area in low)]), band.crest)


def _draw_grain(sheet: Sheet, board: Board, bands: list[Band], room: Shape) -> Shape:
    fields = grown(overlap(clumps(board, Terrain.GRAIN), room), -3, 3)
    _tint(sheet, fields, bands, "#fff078", Ink("#8a6a22", 1.0))
    plots = [plot for field in polygons(grown(fields, -0.5)) for plot in plots_within(field)]
    for shade, colour in enumerate(_PLOT_SHADES):
        sheet.wash(collected(plot.area for plot in plots if plot.shade == shade), colour)
    sheet.stroke(collected(plot.furrows for plot in plots), Ink("#cfab48", 0.6, symbols.TEXTURE))
    sheet.stroke(collected(plot.edge for plot in plots), Ink("#a98630", 0.8))
    return fields


def _draw_marsh(sheet: Sheet, board: Board, bands: list[Band], room: Shape) -> Shape:
    marsh = grown(overlap(clumps(board, Terrain.MARSH), room), -6, 6)
    _tint(sheet, marsh, bands, "#bfe0dc", Ink("#2c5a66", 1.0))
    reeds = scatter(sorted(board.hexes_with(Terrain.MARSH)), grown(marsh, -5), 4, 6, 1.5)
    sheet.stamp(symbols.REEDS, map(Spot, reeds))
    return marsh


def _draw_brush(sheet: Sheet, board: Board, bands: list[Band], room: Shape) -> Shape:
    core = grown(overlap(clumps(board, Terrain.BRUSH), room), -6, 3)
    brush = _scalloped(core)
    _tint(sheet, brush, bands, "#7dbb6c", Ink("#28491f", 1.3))
    plants = scatter(sorted(board.hexes_with(Terrain.BRUSH)), grown(core, -0.5), 5, 6, 2.2)
    sheet.stamp(symbols.BUSH, (_plant(each) for each in plants if _is_bush(each)))
    sheet.stamp(symbols.SCRUB, (Spot(each) for each in plants if not _is_bush(each)))
    return brush


def _draw_trees(sheet: Sheet, board: Board, kind: Terrain, room: Shape) -> Shape:
    floor, tree = symbols.CANOPIES[kind]
    trunks = grown(overlap(clumps(board, kind), room), -7.5, 2)
    if trunks.is_empty:
        return trunks
    inner = scatter(sorted(board.hexes_with(kind)), grown(trunks, -4.5), 5, 7, 1.6)
    sheet.wash(downsun(grown(trunks, 6.5), 2.2), _TREE_SHADOW)
    sheet.fill(trunks, floor)
    sheet.stamp(tree, map(_plant, along(trunks.boundary, 9) + inner))
    return grown(trunks, 8)


def _plant(point: complex) -> Spot:
    """No two trees or bushes are quite the same size, or face the same way."""
    return Spot(point, turned(point.real) * (1 + 0.1 * wander(5 * point).real))


def _tint(sheet: Sheet, area: Shape, bands: list[Band], colour: str, edge: Ink) -> None:
    """Low cover is filled so that the level beneath shows through."""
    if area.is_empty:
        return
    rest = area
    for band, above in pairwise(bands):
        showing = [patch for patch in polygons(rest) if not above.area.contains(patch)]
        sheet.fill(shapely.MultiPolygon(showing), mix(colour, band.colour, _SEE_THROUGH))
        rest = overlap(rest, above.area)
    sheet.fill(rest, mix(colour, bands[-1].colour, _SEE_THROUGH))
    sheet.stroke(area.boundary, edge)


def _is_bush(point: complex) -> bool:
    """About half of the plants in brush are bushes, and the rest are tufts."""
    return wander(7 * point).imag > 0


def _scalloped(area: Shape) -> Shape:
    """The area grows a fringe of small, uneven bushes."""
    return redrawn(grown(area, 3.4), _bushes)


def _bushes(ring: Shape) -> list[complex]:
    points, edge = along(ring, 7), []
    for start, end in pairwise(points + points[:1]):
        bulge = 1 + 0.25 * wander(5 * start).real
        edge += [start + (end - start) * complex(forward, out * bulge) for forward, out in _BUSH_EDGE]
    return edge
