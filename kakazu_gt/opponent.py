"""Letting a player act in a game. Only this code holds both the whole game and a player."""

from contextlib import suppress
from itertools import takewhile

from kakazu_gt.errors import BadInput
from kakazu_gt.game.events import TAKEN_BACK, Event
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.play.action import Action
from kakazu_gt.play.decisions import ROLL, Answer
from kakazu_gt.play.record import Record
from kakazu_gt.play.sequence.pacing import next_useful_phase, stopped_in_vain
from kakazu_gt.play.sequence.passing import Pass
from kakazu_gt.play.sequence.turns import NextPhase, sides_acting
from kakazu_gt.players.defender import defender
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.player import Player, default_answer
from kakazu_gt.players.setup import set_up
from kakazu_gt.rules.reinforcements import still_to_set_up
from kakazu_gt.rules.ruling import Refusal

_TAKEN_BACK = Event(TAKEN_BACK, "The player undid actions that had shown him part of the defence")
_MOST_FAILURES = 20
_PLANS_A_PHASE, _PLANS_A_UNIT = 20, 8
_MOST_ANSWERS = 500  # in a row


def act(record: Record, action: Action, by: Side | None) -> None:
    """A person takes an action. Against the opponent he cannot end a phase before it has had its say."""
    game = record.game
    if game.opponent and isinstance(action, NextPhase):
        action = Pass(action.phase, action.first, overrule=action.overrule, dice=action.dice)
    record.act(action, by, remark=_TAKEN_BACK if undid_a_reveal(record) else None)


def play_opponent(record: Record, player: Player | None = None) -> None:
    """The opponent plays until the other side has a decision or a phase of its own, or the game is over."""
    while opponent_step(record, player):
        pass


def is_due(game: Situation) -> bool:
    """The opponent is due if it has something to decide, or is the next to act in this phase."""
    if not game.opponent:
        return False
    if game.pending:
        return game.pending.side is game.opponent
    if game.score.over:
        return False
    if not game.turn:
        gave_up = any(each.kind == "no_place" for each in game.log.since_heading())
        return not gave_up and any(each.side is game.opponent for each in still_to_set_up(game))
    return bool(game.passed_until) or sides_acting(game)[0] is game.opponent


def must_react(game: Situation) -> bool:
    """The opponent has a decision to make, or has only to end a phase in which it cannot act."""
    return is_due(game) and bool(game.pending or (game.turn and game.opponent not in sides_acting(game)))


def opponent_step(record: Record, player: Player | None = None) -> bool:
    """The opponent takes one action, or sets up. False means that it waits for the other side."""
    game, side = record.game, record.game.opponent
    if not (side and is_due(game)):
        return False
    if not (game.turn or game.pending):
        set_up_defence(record)
        return record.game.pending is not None
    player = player or defender(game.temperament)
    if (game.pending or side in sides_acting(game)) and take_step(record, side, player):
        return True
    theirs = seen_by(game, side.enemy)
    if not game.passed_until and side.enemy in sides_acting(game) and not stopped_in_vain(theirs):
        return False
    record.act(Pass(str(game.passed_until or next_useful_phase(theirs).phase)), side)
    return True


def take_step(record: Record, side: Side, player: Player) -> bool:
    """The player makes his pending decision, or else takes his next action. False means that he has none.

    A plan that fails gives way to the next, and a decision at last takes its default.
    """
    view, failed = seen_by(record.game, side), list[Action]()
    if view.pending and view.pending.dice and view.pending.default == ROLL.id:
        record.act(Answer(ROLL.id), side)
        return True
    while len(failed) < _MOST_FAILURES and not _has_done_enough(record, view):
        if not (plan := player.answer(view, failed) if view.pending else player.next_plan(view, failed)):
            break
        with suppress(Refusal, BadInput):
            return _carried_out(record, plan, side)
        failed.append(plan.action)
    return bool(view.pending) and _carried_out(record, default_answer(view), side)


def _carried_out(record: Record, plan: Plan, side: Side) -> bool:
    record.act(plan.action, side, plan.why)
    return True


def _has_done_enough(record: Record, view: View) -> bool:
    """A player has only so many plans in a phase, and answers in a row, so that he cannot stall the game."""
    entries, earlier = record.entries, range(record.actions - 1, -1, -1)
    if view.pending:
        return sum(1 for _ in takewhile(lambda n: entries[n].waits, earlier)) >= _MOST_ANSWERS
    began = len(record.game.log) - len(record.game.log.since_heading())
    in_phase = takewhile(lambda n: len(entries[n].log) >= began, earlier)
    plans = sum(entries[n + 1].by is view.viewer and not entries[n].waits for n in in_phase)
    units = sum(each.side is view.viewer and each.is_unit for each in view.counters)
    return plans >= _PLANS_A_PHASE + _PLANS_A_UNIT * units


def undid_a_reveal(record: Record) -> bool:
    """This says whether what has been undone showed the player something that is now secret again."""
    game, undone = record.game, record.entries[record.actions + 1 :]
    if not (undone and (side := game.only_view)):
        return False
    told = undone[-1].log.told_to(side).since(len(game.log.told_to(side)))
    if any(each.kind == TAKEN_BACK for each in told):
        return True
    try:
        later = undone[-1].game
    except BadInput:  # A saved position may no longer open.
        return False
    named = {id for each in told if isinstance(ids := each.facts.get("counters"), tuple) for id in ids}
    return not later.only_view or bool(_secrets(game, side) & (named | _seen(later, side)))


def _secrets(game: Game, side: Side) -> set[object]:
    return _seen(game, None) - _seen(game, side)


def _seen(game: Game, side: Side | None) -> set[object]:
    view = seen_by(game, side)
    return {*(each.id for each in view.counters), *((each.hex, each.mouth) for each in view.caves)}


def set_up_defence(record: Record) -> None:
    """The Japanese player sets up whatever of his begins this scenario or Assault Period on the map."""

    def carry_out(plan: Plan) -> View:
        record.act(plan.action, Side.JAPANESE, plan.why)
        return seen_by(record.game, Side.JAPANESE)

    set_up(seen_by(record.game, Side.JAPANESE), record.game.seed, carry_out)
