"""Woods, jungle, brush, grain and marsh: patches that merge across hexes and leave some ground bare."""

from itertools import pairwise

import shapely

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.display import Ink
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    along,
    at,
    dice,
    ends,
    grown,
    line,
    overlap,
    parts,
    polygon,
    polygons,
    scatter,
    turned,
    union,
    wander,
)
from kakazu_gt.render.scenery.drawing.ground import Band
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot
from kakazu_gt.render.scenery.palette import mix

_BARRIERS = (Feature.CLIFF, Feature.WALL, Feature.HEDGE, Feature.OCEAN)
_FURROW_SPACING = 4.6
_SEE_THROUGH = 0.33


def draw_cover(sheet: Sheet, board: Board, bands: list[Band], keep_off: Shape) -> None:
    barriers = [line(ends(each)) for kind in _BARRIERS for each in sorted(board.hexsides_with(kind))]
    room = grown(sheet.outline, -2).difference(grown(union([keep_off, *barriers]), 3))

    def hexes(kind: Terrain) -> list[Hex]:
        return sorted(board.hexes_with(kind))

    def patches(kind: Terrain) -> Shape:
        return grown(overlap(_clumps(board, hexes(kind)), room), -6, 6)

    fields = patches(Terrain.GRAIN)
    _tint(sheet, fields, bands, "#f6e283", Ink("#b9a04a", 0.7))
    sheet.stroke(_furrows(fields), Ink("#cfb554", 0.7, symbols.TEXTURE))

    marsh = patches(Terrain.MARSH)
    _tint(sheet, marsh, bands, "#a3c4bd", Ink("#52807c", 0.7))
    sheet.stamp(symbols.REEDS, map(Spot, scatter(hexes(Terrain.MARSH), grown(marsh, -4.5), 4, 6, 1.5)))

    brush = patches(Terrain.BRUSH)
    _tint(sheet, brush, bands, "#96c672", Ink("#6a9455", 0.6))
    sheet.stamp(symbols.SCRUB, map(Spot, scatter(hexes(Terrain.BRUSH), grown(brush, -3.5), 5, 6, 2.2)))

    low_cover = union([fields, marsh, brush])
    for band in bands[1:]:  # Crest lines show through all but trees.
        if not band.area.is_empty:
            sheet.stroke(band.area.boundary.intersection(low_cover), band.crest)

    for kind, (floor, crown) in symbols.CANOPIES.items():
        trunks = grown(patches(kind), -4)
        edge = along(trunks.boundary, 8) if not trunks.is_empty else []
        crowns = edge + scatter(hexes(kind), grown(trunks, -5), 6, 8, 1.8)
        sheet.fill(trunks, floor)
        sheet.stamp(
            crown, (Spot(each, turned(each.real) * (1 + 0.1 * wander(5 * each).real)) for each in crowns)
        )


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


def _clumps(board: Board, hexes: list[Hex]) -> Shape:
    """Each hex has an uneven blob, joined by a neck to its like in the next."""
    members, shapes = set(hexes), list[Shape]()
    for hex in hexes:
        dot, chance = at(hex.centre), dice(hex, "clump")
        lobes = [(count, chance.random(), depth) for count, depth in ((2, 2.0), (3, 2.2), (5, 1.4))]
        radii = [
            23.5 + sum(depth * turned(count * step / 24 + phase).real for count, phase, depth in lobes)
            for step in range(24)
        ]
        shapes.append(polygon(dot + turned(step / 24) * radius for step, radius in enumerate(radii)))
        for side in (1, 2, 3):
            other, third = hex.neighbour(side), hex.neighbour(side + 1)
            if other not in members or not board.features(hex, other).isdisjoint(_BARRIERS):
                continue
            way = at(other.centre) - dot
            near, far = (1j * way * (chance.uniform(-0.07, 0.07) + half) for half in (-0.2, 0.2))
            shapes.append(polygon([dot + near, dot + way + near, dot + way + far, dot + far]))
            # Where three meet on one level, there is mostly no need of a clearing to show it.
            flat = third in members and board.levels[hex] == board.levels[other] == board.levels[third]
            if flat and side < 3 and chance.random() < 0.75:
                shapes.append(polygon([dot, dot + way, at(third.centre)]))
    return grown(union(shapes), 7, -7)


def _furrows(fields: Shape) -> Shape:
    """Furrows are parallel lines, ploughed a different way in each field."""
    furrows = []
    for field in polygons(grown(fields, -2)):
        left, top, right, bottom = field.bounds
        middle, reach = complex(left + right, top + bottom) / 2, abs(complex(right - left, bottom - top)) / 2
        heading = turned(1 / 24 + round(left + top) % 3 / 6)
        count = int(reach / _FURROW_SPACING)
        rows = [middle + 1j * heading * _FURROW_SPACING * row for row in range(-count, count + 1)]
        lines = shapely.MultiLineString(
            [line([row - heading * reach, row + heading * reach]) for row in rows]
        )
        furrows += parts(lines.intersection(field))
    return shapely.MultiLineString([each for each in furrows if isinstance(each, shapely.LineString)])
