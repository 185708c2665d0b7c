"""Where an Ambush can happen (A11.4)."""

from kakazu_gt.board import BUILDINGS, Board, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.special import kr


def ambush_ground(board: Board, hex: Hex) -> bool:
    """An Ambush in such a hex needs no concealment (A11.4, KR 7)."""
    rubble = kr.rubble_allows_ambush(board, hex)
    return rubble or board.has(hex, Terrain.WOODS, Terrain.JUNGLE, Terrain.HUT, *BUILDINGS)
