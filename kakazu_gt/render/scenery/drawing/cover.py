"""Woods, jungle, brush, grain and marsh. Each has its own edge and texture, to differ in grey too."""

from itertools import pairwise

import shapely

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.render.scenery.display import Ink
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    along,
    ends,
    grown,
    line,
    overlap,
    parts,
    polygons,
    scatter,
    turned,
    union,
    wander,
)
from kakazu_gt.render.scenery.drawing.ground import Band
from kakazu_gt.render.scenery.drawing.light import downsun
from kakazu_gt.render.scenery.drawing.patches import Plot, clumps, plots
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot
from kakazu_gt.render.scenery.palette import mix
from kakazu_gt.render.scenery.steps import Steps

_BARRIERS = (Feature.CLIFF, Feature.WALL, Feature.HEDGE, Feature.OCEAN)
_FURROW_SPACING = 4.2
_SEE_THROUGH = 0.3
_TREE_SHADOW = "#58102418"


def draw_cover(step: Steps, sheet: Sheet, board: Board, bands: list[Band], keep_off: Shape) -> None:
    """Each kind is a step of its own, since cover is the slowest part of the drawing."""
    barriers = [line(ends(each)) for kind in _BARRIERS for each in sorted(board.hexsides_with(kind))]
    room = grown(sheet.outline, -2).difference(grown(union([keep_off, *barriers]), 3))
    cover = [step(draw, sheet, board, bands, room) for draw in (_draw_grain, _draw_marsh, _draw_brush)]
    cover += [step(_draw_trees, sheet, board, kind, room) for kind in symbols.CANOPIES]
    covered = union(cover)
    for band in bands[1:]:  # Crest Lines show through.
        if not band.area.is_empty:
            sheet.stroke(band.area.boundary.intersection(covered), band.crest)


def _draw_grain(sheet: Sheet, board: Board, bands: list[Band], room: Shape) -> Shape:
    each_hex = plots(board)
    fields = grown(overlap(union(plot.area for plot in each_hex), room), 1.5, -4.5, 3)
    _tint(sheet, fields, bands, "#fce682", Ink("#8a6a22", 1.0))
    furrows = [part for plot in each_hex for part in parts(_furrows(plot))]
    ploughed = shapely.GeometryCollection(furrows).intersection(grown(fields, -2.2))
    sheet.stroke(ploughed, Ink("#c29b36", 1.0, symbols.TEXTURE))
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
    _tint(sheet, brush, bands, "#98c267", Ink("#3f632c", 1.1))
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
    if area.is_empty:
        return area
    bushes = [
        shapely.Point(each.real, each.imag).buffer(3.7 + 0.5 * wander(5 * each).real, quad_segs=3)
        for each in along(area.boundary, 6.2)
    ]
    return union([grown(area, 1.5), *bushes])


def _furrows(plot: Plot) -> Shape:
    """Furrows are parallel lines, which run on from plot to plot where the plots line up."""
    left, top, right, bottom = plot.area.bounds
    middle, reach = complex(left + right, top + bottom) / 2, abs(complex(right - left, bottom - top)) / 2
    count, heading = int(reach / _FURROW_SPACING) + 1, plot.heading
    middle -= 1j * heading * ((middle / heading).imag % _FURROW_SPACING)
    rows = [middle + 1j * heading * _FURROW_SPACING * row for row in range(-count, count + 1)]
    lines = shapely.MultiLineString([line([row - heading * reach, row + heading * reach]) for row in rows])
    return lines.intersection(plot.area)
