"""Cliffs, walls and hedges."""

from itertools import compress

import shapely

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.display_list import Ink
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    along,
    at,
    dice,
    ends,
    grown,
    inside,
    line,
    parts,
    points_of,
    polygon,
    turned,
    union,
    unit,
    wander,
)
from kakazu_gt.render.scenery.drawing.light import SUNRAY
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot

_TEETH = 7  # to a hexside
_CLIFF_SHADOW = "#2214202a"


def draw_cliffs(sheet: Sheet, board: Board) -> None:
    def height(hex: Hex) -> tuple[int, bool, int]:
        return board.levels[hex], not board.has(hex, Terrain.GULLY), sum(board.corner_levels(hex))

    teeth, drops = [], []
    for cliff in sorted(board.hexsides_with(Feature.CLIFF)):
        foot, top = sorted(cliff, key=height)
        down = unit(at(foot.centre) - at(top.centre))
        (start, end), roll = ends(cliff), dice(foot, "cliff").uniform
        if not board.has(foot, Terrain.GULLY):  # A gorge has no room for gloom besides its banks.
            drops.append((start, end, down))
        for tooth in range(_TEETH):
            size = roll(1.0, 1.35) if tooth % 2 else roll(0.7, 1.0)
            pose = down * size * turned(roll(-0.02, 0.02))
            teeth.append(Spot(start + (end - start) * (tooth + 0.5) / _TEETH, pose))
    for share in (0.4, 0.7, 1.0):
        sheet.wash(union(_shadow(*drop, share) for drop in drops), _CLIFF_SHADOW)
    tips_on_map = inside(grown(sheet.outline, -1), [point + 8.5 * pose for point, pose in teeth])
    sheet.stamp(symbols.CLIFF_TOOTH, compress(teeth, tips_on_map))
    sheet.stroke(_lines(board, Feature.CLIFF), Ink(symbols.CLIFF, 2.2))


def _shadow(start: complex, end: complex, down: complex, share: float) -> Shape:
    """A cliff has gloom at its foot, and most when it faces away from the sun."""
    reach = share * (19 + 6 * (down / SUNRAY).real)
    splay = unit(end - start) * reach * 0.6  # It meets the shadow of the next cliff round a headland.
    return polygon([start, end, end + down * reach + splay, start + down * reach - splay])


def draw_walls_and_hedges(sheet: Sheet, board: Board, roads: Shape) -> None:
    hedges = along(_with_gates(board, Feature.HEDGE, roads), 3.4)
    on_map = inside(grown(sheet.outline, -4), hedges)
    bushes = [
        Spot(point + 0.3 * wander(9 * point), turned(point.real) * (1 + 0.1 * wander(7 * point).real))
        for point, kept in zip(hedges, on_map, strict=True)
        if kept
    ]
    sheet.stamp(symbols.HEDGE_BUSH, bushes)

    walls = _with_gates(board, Feature.WALL, roads)
    sheet.stroke(walls, Ink("#55534f", 4.8))
    sheet.stroke(walls, Ink("#d5d3cc", 3.0))
    sheet.stamp(symbols.WALL_JOINT, _joints(walls))


def _lines(board: Board, feature: Feature) -> Shape:
    return union(line(ends(hexside)) for hexside in sorted(board.hexsides_with(feature)))


def _with_gates(board: Board, feature: Feature, roads: Shape) -> Shape:
    """The feature's hexsides have a gap wherever a road crosses one."""
    hexsides, gates = sorted(board.hexsides_with(feature)), grown(roads, 3.5)
    crossed = board.hexsides_with(Feature.ROAD)
    return shapely.GeometryCollection(
        [line(ends(each)).difference(gates) if each in crossed else line(ends(each)) for each in hexsides]
    )


def _joints(walls: Shape) -> list[Spot]:
    joints = []
    for wall in parts(walls):
        start, *_, end = points_of(wall)
        joints += [Spot(point, unit(end - start)) for point in along(wall, 6.2)]
    return joints
