"""Where a cave can be sited (G11.1)."""

from kakazu_gt.board import BUILDINGS, OCEAN, PIERS, RUBBLE, Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex, opposite

_WET = (Terrain.MARSH, *OCEAN, *PIERS)


def cave_sides(board: Board, hex: Hex) -> list[int]:
    """The hexsides that a cave in this hex could face."""
    if board.has(hex, Terrain.HUT, *BUILDINGS, *RUBBLE, *_WET):
        return []
    faces = _faces_along_gully if board.has(hex, Terrain.GULLY) else _faces_downhill
    return [side for side, _ in board.grid.sides(hex) if faces(board, hex, side)]


def _faces_downhill(board: Board, hex: Hex, side: int) -> bool:
    """G11.112: across a Crest Line, into a lower hex that is neither sand nor water."""
    entrance = hex.neighbour(side)
    return board.levels[entrance] < board.levels[hex] and not board.has(entrance, Terrain.BEACH, *_WET)


def _faces_along_gully(board: Board, hex: Hex, side: int) -> bool:
    """G11.111: along the Depression, with ground higher than its floor straight behind."""
    behind = hex.neighbour(opposite(side))
    return (
        Feature.GULLY in board.features(hex, hex.neighbour(side))
        and Feature.GULLY not in board.features(hex, behind)
        and behind in board.grid
        and board.levels[behind] >= board.levels[hex]
    )
