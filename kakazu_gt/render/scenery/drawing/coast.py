"""The shape of the coast: coves at the all-water hexsides, and spits and islets of narrow land."""

import shapely

from kakazu_gt.board import OCEAN, SEA, Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex, Hexside
from kakazu_gt.render.scenery.drawing.geometry import Shape, at, ends, grown, hexagon, line, overlap, union

_ISLET = 20.0  # This radius leaves room for a building.
_SPIT, _NECK = 12.0, 4.0  # half-widths
_COVE_HEAD, _COVE_MOUTH = 5.0, 17.0  # half-widths


def coasted(board: Board, area: Shape, reach: float) -> Shape:
    """Coves are cut out of an area, and its narrow land is pared down.

    A neck that joins a beach goes this share of the way to the beach's centre dot.
    """
    narrow = sorted(hex for hex in board.corners if _is_narrow(board, hex))
    coves = [_cove(board, hexside) for hexside in sorted(board.hexsides_with(Feature.OCEAN))]
    if not narrow and not coves:
        return area
    cut = union([*coves, *(grown(hexagon(hex), 1) for hex in narrow)])
    # Only what was cut is rounded, since a cliff elsewhere must keep its corners.
    near, rest = grown(cut, 14), area.difference(cut)
    rest = rest.difference(overlap(rest.difference(grown(rest, -12, 12.2)), near))
    joined = union([rest, *(_narrow_land(board, hex, reach) for hex in narrow)])
    return union([joined, overlap(grown(joined, 4.5, -4.5), near)])


def _is_narrow(board: Board, hex: Hex) -> bool:
    """Narrow land is above the sea at its centre dot, and at none of its corners."""
    by_the_sea = any(board.has(each, *OCEAN) for each in hex.neighbours())
    return by_the_sea and _is_ashore(board, hex) and max(board.corner_levels(hex)) < 0 <= board.levels[hex]


def _is_ashore(board: Board, hex: Hex) -> bool:
    return hex in board.grid and not board.has(hex, *SEA)


def _narrow_land(board: Board, hex: Hex, reach: float) -> Shape:
    """Narrow land is an islet on thin necks to the beaches, or a spit if it joins other land."""
    middle, spits, necks = at(hex.centre), [], []
    for other in hex.neighbours():
        way, features = at(other.centre) - middle, board.features(hex, other)
        if not _is_ashore(board, other) or Feature.OCEAN in features:
            if Feature.ROAD in features:  # A pier starts here.
                spits.append(grown(line([middle, middle + 0.35 * way]), _SPIT))
        elif board.has(other, Terrain.BEACH):
            necks.append(grown(line([middle, middle + reach * way]), _NECK))
        else:
            spits.append(grown(line([middle, middle + way]), _SPIT))
    return union([_disc(middle, _SPIT + 4 if spits else _ISLET), *spits, *necks])


def _cove(board: Board, hexside: Hexside) -> Shape:
    """A cove widens towards each end that meets open water."""
    pools = []
    for corner, point in zip(hexside.ends, ends(hexside), strict=True):
        beside = (each for each in hexside.first.neighbours() if corner in map(each.corner, range(6)))
        is_open = any(board.has(each, *OCEAN) for each in beside if each != hexside.second)
        pools.append(_disc(point, _COVE_MOUTH if is_open else _COVE_HEAD))
    return union(pools).convex_hull


def _disc(middle: complex, radius: float) -> Shape:
    return grown(shapely.Point(middle.real, middle.imag), radius)
