"""Letting a player act in a game. Only this code holds both the whole game and a player."""

from kakazu_gt.errors import BadInput
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.play.action import Action
from kakazu_gt.play.record import Record
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.player import Player
from kakazu_gt.players.setup import set_up
from kakazu_gt.rules.ruling import Refusal

_MOST_FAILURES = 20


def take_step(record: Record, side: Side, player: Player) -> bool:
    """The player makes his pending decision, or else takes his next action. False means that he has none."""
    view, failed = seen_by(record.game, side), list[Action]()
    while len(failed) < _MOST_FAILURES:
        plan = player.answer(view, failed) if view.pending else player.next_plan(view, failed)
        if not plan:
            break
        try:
            record.act(plan.action, side)
        except (Refusal, BadInput):
            failed.append(plan.action)
        else:
            return True
    return False


def set_up_defence(record: Record) -> None:
    """The Japanese player sets up whatever of his begins this scenario or Assault Period on the map."""

    def carry_out(plan: Plan) -> View:
        record.act(plan.action, Side.JAPANESE)
        return seen_by(record.game, Side.JAPANESE)

    set_up(seen_by(record.game, Side.JAPANESE), record.game.seed, carry_out)
