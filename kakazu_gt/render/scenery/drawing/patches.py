"""The outlines of cover. A patch runs into the next hex only where the map says that it crosses."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

import shapely

from kakazu_gt.board import Board, Clearance, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    at,
    dice,
    ends,
    grown,
    hexagon,
    line,
    polygon,
    turned,
    union,
    unit,
)
from kakazu_gt.render.scenery.drawing.reach import Oblong, reach_of

_GAP = 3.5  # of bare ground inside a hexside that the cover does not cross
_BYPASS_ROOM = {Clearance.TOUCHES: 1.0, Clearance.NARROW: 3.0, Clearance.TIGHT: 5.5, Clearance.CLEAR: 9.0}
_STEPS = 24  # points round a clump
_LEAST_RADIUS = 10.0  # A smaller clump would be smoothed away.
_TRIM = 0.9  # The corners of a full oblong would stick out beyond the grain's extents.
_FIELD_WIDTH = 31.0  # This passes between the gaps at a hexside's ends.


class Plot(NamedTuple):
    """A plot is one hex's grain, with the way that it is ploughed."""

    area: Shape
    heading: complex


def clumps(board: Board, kind: Terrain) -> Shape:
    """Each hex has an uneven blob, with a neck over each hexside that the cover crosses."""
    hexes = sorted(board.hexes_with(kind))
    shapes = [_blob(board, kind, hex) for hex in hexes]
    for hex in hexes:
        dot, roll = at(hex.centre), dice(hex, "neck").uniform
        for side in (1, 2, 3):
            other = hex.neighbour(side)
            lean = 1j * unit(at(other.centre) - dot) * roll(-4, 4)
            if board.crosses(kind, hex, other):
                shapes.append(_strip(dot + lean, at(other.centre) + lean, 25))
        shapes += _enclosed_corners(board, kind, hex, (1, 2))  # Its neighbours have the other corners.
    return grown(union(shapes), 8, -8).difference(union(_gaps(board, kind, hex) for hex in hexes))


def plots(board: Board) -> list[Plot]:
    """Grain grows in oblong plots, which run together where it crosses a hexside."""
    found = []
    for hex in sorted(board.hexes_with(Terrain.GRAIN)):
        dot = at(hex.centre)
        joined = [at(each.centre) for each in hex.neighbours() if board.crosses(Terrain.GRAIN, hex, each)]
        if joined:
            middle, heading, length, width = Oblong(0, unit(joined[0] - dot), 46, _FIELD_WIDTH)
        else:
            middle, heading, length, width = _lone_plot(board, hex)
        start, end = (dot + middle + way * heading * length / 2 for way in (-1, 1))
        shapes = [_strip(start, end, width), *(_strip(dot, other, _FIELD_WIDTH) for other in joined)]
        shapes += _enclosed_corners(board, Terrain.GRAIN, hex, range(6))
        area = union(shapes).intersection(grown(hexagon(hex), 0.2))  # Joined plots must overlap a little.
        found.append(Plot(area.difference(_gaps(board, Terrain.GRAIN, hex)), heading))
    return found


def _lone_plot(board: Board, hex: Hex) -> Oblong:
    if reach := reach_of(board, hex, Terrain.GRAIN):
        oblong = reach.oblong()
        return oblong._replace(length=_TRIM * oblong.length, width=_TRIM * oblong.width)
    chance = dice(hex, "plot")
    heading = turned(chance.choice((0, 1 / 4)) + chance.uniform(-0.045, 0.045))
    return Oblong(0, heading, chance.uniform(42, 50), chance.uniform(32, 40))


def _enclosed_corners(board: Board, kind: Terrain, hex: Hex, sides: Iterable[int]) -> list[shapely.Polygon]:
    """The corner after a side is covered if the cover crosses all three hexsides that meet there."""
    trios = [(hex, hex.neighbour(side), hex.neighbour(side + 1)) for side in sides]
    return [
        polygon(at(each.centre) for each in trio)
        for trio in trios
        if all(board.crosses(kind, *pair) for pair in combinations(trio, 2))
    ]


def _gaps(board: Board, kind: Terrain, hex: Hex) -> Shape:
    """A strip stays bare inside each hexside that the cover does not cross. Bypass needs its room."""
    strips = []
    for side, other in enumerate(hex.neighbours()):
        if board.crosses(kind, hex, other):
            continue
        clearance = board.clearances.get((hex, side)) if kind in (Terrain.WOODS, Terrain.JUNGLE) else None
        room = _BYPASS_ROOM[clearance] if clearance else _GAP
        if board.has(other, kind):  # Two patches must never seem to be one.
            room = max(room, _GAP)
        strips.append(line(ends(hex.hexside(side))).buffer(room, quad_segs=3))
    return union(strips).intersection(hexagon(hex).buffer(0.5, quad_segs=1))


def _blob(board: Board, kind: Terrain, hex: Hex) -> Shape:
    dot, chance = at(hex.centre), dice(hex, "clump")
    lobes = [(count, chance.random(), depth) for count, depth in ((2, 2.4), (3, 2.6), (5, 1.4))]
    reach, points = reach_of(board, hex, kind), []
    for turns in (step / _STEPS for step in range(_STEPS)):
        uneven = sum(depth * turned(count * turns + phase).real for count, phase, depth in lobes)
        radius = reach.towards(turned(turns)) - 1 + uneven / 2 if reach else 23.5 + uneven
        points.append(dot + turned(turns) * max(radius, _LEAST_RADIUS))
    return polygon(points).intersection(hexagon(hex))


def _strip(start: complex, end: complex, width: float) -> shapely.Polygon:
    across = 0.5j * width * unit(end - start)
    return polygon([start - across, end - across, end + across, start + across])
