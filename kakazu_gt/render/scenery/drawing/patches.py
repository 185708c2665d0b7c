"""The outlines of cover. A patch runs into the next hex only where the map says that it crosses."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

import shapely

from kakazu_gt.board import Board, Clearance, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scene import HEX_HEIGHT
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

_TO_HEXSIDE = HEX_HEIGHT / 2
_GAP = 3.5  # of bare ground inside a hexside that the cover does not cross
_BYPASS_ROOM = {Clearance.TOUCHES: 1.0, Clearance.NARROW: 3.0, Clearance.TIGHT: 5.5, Clearance.CLEAR: 9.0}
_STEPS = 24  # points round a clump
_FIELD_HALF_WIDTH = 15.5  # This passes between the gaps at a hexside's ends.


class Plot(NamedTuple):
    """A plot is one hex's grain, with the way that it is ploughed."""

    area: Shape
    heading: complex


def clumps(board: Board, kind: Terrain) -> Shape:
    """Each hex has an uneven blob, with a neck over each hexside that the cover crosses."""
    hexes = sorted(board.hexes_with(kind))
    shapes: list[Shape] = [_blob(board, kind, hex) for hex in hexes]
    for hex in hexes:
        dot, roll = at(hex.centre), dice(hex, "neck").uniform
        for side in (1, 2, 3):
            other, lean = hex.neighbour(side), roll(-5, 5)
            if board.crosses(kind, hex, other):
                shapes.append(_strip(dot, at(other.centre), 14 + lean, 14 - lean))
        shapes += _enclosed_corners(board, kind, hex, (1, 2))  # Its neighbours have the other corners.
    return grown(union(shapes), 8, -8).difference(union(_gaps(board, kind, hex) for hex in hexes))


def plots(board: Board) -> list[Plot]:
    """Grain grows in oblong plots, which run together where it crosses a hexside."""
    found = []
    for hex in sorted(board.hexes_with(Terrain.GRAIN)):
        dot, chance = at(hex.centre), dice(hex, "plot")
        joined = [at(each.centre) for each in hex.neighbours() if board.crosses(Terrain.GRAIN, hex, each)]
        if joined:
            heading, length, width = unit(joined[0] - dot), 23.0, _FIELD_HALF_WIDTH
        else:
            heading = turned(chance.choice((0, 1 / 4)) + chance.uniform(-0.045, 0.045))
            length, width = chance.uniform(21, 25), chance.uniform(16, 20)
        shapes = [_strip(dot - length * heading, dot + length * heading, width, width)]
        shapes += [_strip(dot, other, width, width) for other in joined]
        shapes += _enclosed_corners(board, Terrain.GRAIN, hex, range(6))
        area = union(shapes).intersection(grown(hexagon(hex), 0.2))  # Joined plots must overlap a little.
        found.append(Plot(area.difference(_gaps(board, Terrain.GRAIN, hex)), heading))
    return found


def _enclosed_corners(board: Board, kind: Terrain, hex: Hex, sides: Iterable[int]) -> list[shapely.Polygon]:
    """The corner after a side is covered if the cover crosses all three hexsides that meet there."""
    trios = [(hex, hex.neighbour(side), hex.neighbour(side + 1)) for side in sides]
    return [
        polygon(at(each.centre) for each in trio)
        for trio in trios
        if all(board.crosses(kind, *pair) for pair in combinations(trio, 2))
    ]


def _bypass_room(board: Board, kind: Terrain, hex: Hex, side: int) -> float | None:
    """Trees leave as much room as Bypass has, if the map says."""
    clearance = board.clearances.get((hex, side))
    return _BYPASS_ROOM[clearance] if clearance and kind in (Terrain.WOODS, Terrain.JUNGLE) else None


def _gaps(board: Board, kind: Terrain, hex: Hex) -> Shape:
    """A strip stays bare inside each hexside that the cover does not cross."""
    strips = []
    for side, other in enumerate(hex.neighbours()):
        if board.crosses(kind, hex, other):
            continue
        room = _bypass_room(board, kind, hex, side) or _GAP
        if board.has(other, kind):  # Two patches must never seem to be one.
            room = max(room, _GAP)
        strips.append(line(ends(hex.hexside(side))).buffer(room, quad_segs=3))
    return union(strips).intersection(hexagon(hex).buffer(0.5, quad_segs=1))


def _blob(board: Board, kind: Terrain, hex: Hex) -> shapely.Polygon:
    dot, chance = at(hex.centre), dice(hex, "clump")
    lobes = [(count, chance.random(), depth) for count, depth in ((2, 2.4), (3, 2.6), (5, 1.4))]
    rooms = [_bypass_room(board, kind, hex, side) for side in range(6)]
    points = []
    for step in range(_STEPS):
        room = rooms[step * 6 // _STEPS]
        turns = (step + 0.5) / _STEPS
        uneven = sum(depth * turned(count * turns + phase).real for count, phase, depth in lobes)
        radius = 23.5 + uneven if room is None else _TO_HEXSIDE - room + uneven / 3
        points.append(dot + turned(turns - 1 / 3) * radius)  # Side 0 starts at the top left corner.
    return polygon(points)


def _strip(start: complex, end: complex, left: float, right: float) -> shapely.Polygon:
    across = 1j * unit(end - start)
    return polygon([start - left * across, end - left * across, end + right * across, start + right * across])
