"""Where an Ambush can happen (A11.4)."""

from kakazu_gt.board import BUILDINGS, RUBBLE, Board, Terrain
from kakazu_gt.hexgrid import Hex


def ambush_ground(board: Board, hex: Hex) -> bool:
    """Where an Ambush needs no concealment (A11.4, KR 7)."""
    rubble = board.rules == "KR" and board.has(hex, *RUBBLE)
    return rubble or board.has(hex, Terrain.WOODS, Terrain.JUNGLE, Terrain.HUT, *BUILDINGS)
