"""The steps by which a replay moves through a game."""

from enum import Enum, auto

from kakazu_gt.game.sides import Side
from kakazu_gt.play.record import Record


class ReplayStep(Enum):
    FIRST = auto()
    BACK = auto()
    FORWARD = auto()
    NEXT_TURN = auto()
    LAST = auto()


def take_step(replay: Record, step: ReplayStep, side: Side | None, skips_bare_phases: bool) -> None:
    """The opponent ends each phase by itself, so a third of its replay would be the bare names of phases."""
    match step:
        case ReplayStep.FIRST:
            replay.to_start()
        case ReplayStep.BACK:
            replay.undo(side, skips_bare_phases)
        case ReplayStep.FORWARD:
            replay.redo(side, skips_bare_phases)
        case ReplayStep.NEXT_TURN:
            now = replay.game.turn, replay.game.player
            while replay.redo_label(side) and (replay.game.turn, replay.game.player) == now:
                replay.redo(side)
        case ReplayStep.LAST:
            replay.to_end()
