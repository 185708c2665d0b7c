"""The ground where a Gun cannot stand (C2.7)."""

from kakazu_gt.board import HOUSES, OCEAN, RUBBLE, Board, Terrain
from kakazu_gt.game.equipment import GunKind, GunType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.ruling import Note


def why_no_gun_in(board: Board, type: GunType, hex: Hex) -> Note | None:
    """A building or rubble takes a Small Target, or an AT or INF Gun that is not a Large one (B23.423)."""
    if board.has(hex, Terrain.MARSH, *OCEAN):
        return Note("No Gun stands in water or marsh", "C2.7")
    if board.has(hex, Terrain.CRAG) and type.gun_kind is not GunKind.MORTAR:
        return Note("No Gun but a mortar stands in crag", "B17.4")
    compact = type.target_size > 0 or (type.has_gunshield and type.target_size == 0)
    if board.has(hex, *HOUSES, *RUBBLE) and not compact:
        return Note("It is too large for a building or rubble", "C2.7")
    return None
