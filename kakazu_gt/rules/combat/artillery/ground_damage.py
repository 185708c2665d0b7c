"""What a FFE does to mines and to the ground itself (B2.1, B25.13, B28.62)."""

from kakazu_gt.board import BUILDINGS, HOUSES, OCEAN, PIERS, RUBBLE, Board, Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.equipment import Kind
from kakazu_gt.rules import chart
from kakazu_gt.rules.combat.artillery.indirect import halvings_in
from kakazu_gt.rules.combat.artillery.shellfire import Salvo
from kakazu_gt.rules.combat.fire.ift import Attack, result
from kakazu_gt.rules.ruling import Note

_GROWTH = (Terrain.GRAIN, Terrain.BRUSH, Terrain.ORCHARD, Terrain.PALM)
_BURNABLE = (*_GROWTH, *chart.TREES, *BUILDINGS, Terrain.WOODEN_PIER, Terrain.WOODEN_RUBBLE)
_NO_SHELLHOLES = (*OCEAN, *PIERS, *chart.TREES, *HOUSES, *RUBBLE, Terrain.MARSH)
_AP_STRENGTHS = (6, 8, 12)  # B28.1


def result_on_ground(board: Board, salvo: Salvo, faces: Faces) -> str:
    """The Original DR is read, and a Critical Hit adds nothing (C3.73)."""
    attack = Attack(str(salvo.hex), salvo.fp, halvings_in(board, salvo.hex), ())
    return result(attack.column_for(faces), sum(faces))


def weakened(mines: Counter) -> int:
    """A K result leaves this strength: a column less for A-P mines, and a factor less for A-T."""
    if mines.kind is Kind.AT_MINES:
        return mines.strength - 1
    return max((each for each in _AP_STRENGTHS if each < mines.strength), default=0)


def damage_to_judge(board: Board, salvo: Salvo) -> list[Note]:
    """The players must judge whether the hex now has these."""
    digs = salvo.concentrated and salvo.calibre >= 150 and not board.has(salvo.hex, *_NO_SHELLHOLES)
    notes = [Note("shellholes, in place of any entrenchment,", "B2.1")] if digs else []
    return [*notes, Note("a Flame", "B25.13")] if board.has(salvo.hex, *_BURNABLE) else notes
