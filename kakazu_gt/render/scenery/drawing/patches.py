"""The outlines of cover. A patch runs into the next hex only where the map says that it crosses."""

import math
from itertools import combinations

import shapely

from kakazu_gt.board import Board, Clearance, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.drawing.cover_extents import reach_of
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    at,
    dice,
    grown,
    hexagon,
    overlap,
    polygon,
    turned,
    union,
    unit,
)

_GAP = 3.5  # of bare ground inside a hexside that the cover does not cross
_BYPASS_ROOM = {Clearance.TOUCHES: 1.0, Clearance.NARROW: 3.0, Clearance.TIGHT: 5.5, Clearance.CLEAR: 9.0}
_STEPS = 24  # points round a clump
_LEAST_RADIUS = 10.0  # A smaller clump would be smoothed away.
_NECK = 25.0  # This passes between the gaps at a hexside's ends.
_LAP = 0.2  # Hexes that merely abutted would leave a seam.
_SLANT = math.sin(math.pi / 3)


def clumps(board: Board, kind: Terrain) -> Shape:
    """Each hex has a patch, with a neck over each hexside that the cover crosses."""
    hexes = sorted(board.hexes_with(kind))
    shapes = [_field(board, hex) if kind is Terrain.GRAIN else _blob(board, kind, hex) for hex in hexes]
    for hex in hexes:
        dot, roll = at(hex.centre), dice(hex, "neck").uniform
        for side in (1, 2, 3):
            other = hex.neighbour(side)
            lean = 1j * unit(at(other.centre) - dot) * roll(-4, 4)
            if board.crosses(kind, hex, other):
                shapes.append(_strip(dot + lean, at(other.centre) + lean, _NECK))
        shapes += _enclosed_corners(board, kind, hex)
    return overlap(grown(union(shapes), 8, -8), union(_room(board, kind, hex) for hex in hexes))


def _enclosed_corners(board: Board, kind: Terrain, hex: Hex) -> list[shapely.Polygon]:
    """A corner is covered if the cover crosses all three hexsides that meet there.

    Only two corners are tried, since the hex's neighbours have the others.
    """
    trios = [(hex, hex.neighbour(side), hex.neighbour(side + 1)) for side in (1, 2)]
    return [
        polygon(at(each.centre) for each in trio)
        for trio in trios
        if all(board.crosses(kind, *pair) for pair in combinations(trio, 2))
    ]


def _room(board: Board, kind: Terrain, hex: Hex) -> Shape:
    """The room is the hex, less the gap inside each hexside."""
    gaps = [_gap(board, kind, hex, side) / _SLANT for side in range(6)]
    corners = [at(hex.corner(number)) for number in range(6)]
    return polygon(
        corner + gaps[n] * unit(corners[n - 1] - corner) + gaps[n - 1] * unit(corners[n - 5] - corner)
        for n, corner in enumerate(corners)
    )


def _gap(board: Board, kind: Terrain, hex: Hex, side: int) -> float:
    """A strip this wide stays bare inside a hexside that the cover does not cross. Bypass needs its room."""
    other = hex.neighbour(side)
    if board.crosses(kind, hex, other):
        return -_LAP
    clearance = board.clearances.get((hex, side)) if kind in (Terrain.WOODS, Terrain.JUNGLE) else None
    gap = _BYPASS_ROOM[clearance] if clearance else _GAP
    return max(gap, _GAP) if board.has(other, kind) else gap  # Two patches must never seem to be one.


def _field(board: Board, hex: Hex) -> Shape:
    """A field has straight sides."""
    reach = reach_of(board, hex, Terrain.GRAIN)
    if reach is None:
        return hexagon(hex)
    return (
        polygon(at(hex.centre) + corner for corner in reach.corners()).simplify(3).intersection(hexagon(hex))
    )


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
