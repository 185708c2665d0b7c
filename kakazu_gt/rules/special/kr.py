"""Kakazu Ridge's special rules."""

from kakazu_gt.board import BUILDINGS, RUBBLE, Board, Terrain
from kakazu_gt.game.units import InfantryType, Size, UnitType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.readings import DEBRIS_END, ENGINEERS
from kakazu_gt.rules.ruling import Note

_BURNS = (Terrain.WOODS, Terrain.BRUSH, Terrain.GRAIN, Terrain.ORCHARD, Terrain.WOODEN_RUBBLE, *BUILDINGS)
_BY_TERRAIN = (
    ((Terrain.DEBRIS,), Note("Aircraft add +1 to their Sighting TC against a unit here", "KR3", DEBRIS_END)),
    ((Terrain.DEBRIS,), Note("A Gun turning here does not double its Case A DRM", "KR3", DEBRIS_END)),
    ((Terrain.DEBRIS,), Note("A Blaze does not spread into debris", "KR3")),
    (tuple(RUBBLE), Note("It counts as a building for Ambush (A11.4) and Street Fighting (A11.8)", "KR7")),
    (tuple(BUILDINGS), Note("It has no cellar", "KR1")),
    (_BURNS, Note("Nobody may Kindle it", "KR1")),
)


def hex_remarks(board: Board, hex: Hex) -> list[Note]:
    return [note for kinds, note in _BY_TERRAIN if board.rules == "KR" and board.has(hex, *kinds)]


def unit_remarks(board: Board, type: UnitType) -> list[Note]:
    if board.rules != "KR" or not isinstance(type, InfantryType) or not type.assault_engineer:
        return []
    squad = type.size is Size.SQUAD
    smoke = f", Smoke exponent {type.smoke + 2}" * squad
    why = f"Assault Engineer: Close Combat Value {6 if squad else 4}{smoke}, and no penalty with a FT or DC"
    return [Note(why, "KR10", ENGINEERS)]
