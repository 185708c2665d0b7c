"""The one function that changes a game."""

from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Agenda, Game
from kakazu_gt.game.view import View, seen_by, true_ids
from kakazu_gt.play.action import Action, CounterAction, Role, check_not_over, owner_of
from kakazu_gt.play.combat.snipers.sniper_attack import SniperWakes
from kakazu_gt.play.consequences import settled
from kakazu_gt.play.decisions import Answer, Interruptible, Waiting
from kakazu_gt.play.input_checks import counter_named
from kakazu_gt.play.lost_counters import without_the_lost
from kakazu_gt.play.sequence.ending import ended_if_decided
from kakazu_gt.rules.ruling import Note, Refusal


def apply(game: Game, action: Action, by: Side | None = None) -> Game:
    """The game goes on to the end of the action, or to the first decision that it has to wait for.

    The action is judged on what side `by` can see; None is the umpire. It raises `Refusal` if a rule forbids
    the action and it is not overruled, and `BadInput` if it cannot be done at all.
    """
    view = seen_by(game, by)
    _check_timely(view, action)
    action = action.spelt_out(view)
    refusal = _ruling_on(view, action)
    if refusal and not action.overrule:
        raise Refusal(refusal)
    if isinstance(action, Answer):
        return worked_through(action.carry_out(game))
    if isinstance(action, CounterAction) and any(view.by_id[id].is_secret for id in action.counters):
        action = action.with_true_ids(true_ids(game, by))
    if game.pending:
        return worked_through(_interrupted(game, action, str(refusal or "")))
    agenda = Agenda((action,), dice=action.dice, actor=by, overruled=str(refusal or ""))
    return worked_through(replace(game, agenda=agenda))


def _interrupted(game: Game, action: Action, overruled: str) -> Game:
    """The task that waits makes way for the action that answers it."""
    task, *later = game.agenda.tasks
    assert isinstance(task, Interruptible)
    game = game.with_agenda(tasks=tuple(later), dice=(*game.agenda.dice, *action.dice), overruled=overruled)
    return task.answered_with(replace(game, pending=None), action)


def refusal_of(view: View, action: Action) -> Note | None:
    """The note says what `apply` would refuse an action for.

    `BadInput` is raised where `apply` would raise it.
    """
    _check_timely(view, action)
    return _ruling_on(view, action)


def _ruling_on(view: View, action: Action) -> Note | None:
    acting = action.counters if isinstance(action, CounterAction) and not action.suits_dummies else ()
    if action.role is Role.PLAY and any(each.is_dummy for each in view.named(acting)):
        raise BadInput("A Dummy can only move (A12.11). Leave it out of those that you pick.")
    return action.refusal(view)


def _check_timely(view: View, action: Action) -> None:
    """An action must not jump a pending decision, nor name a counter that is not there."""
    if view.pending and not (isinstance(action, Answer) or action.answers(view)):
        stop = "" if view.pending.prompt.endswith("?") else "."
        raise BadInput(f"The game is waiting for an answer. {view.pending.prompt}{stop}")
    if action.role in (Role.PLAY, Role.SUPPORT) and not view.pending:
        check_not_over(view)
    if not isinstance(action, CounterAction):
        return
    for id in action.counters:
        counter_named(view, id)
    against_the_opponent = view.viewer and view.viewer.enemy is view.opponent
    theirs = against_the_opponent and owner_of(view.named(action.counters)) is view.opponent
    if theirs and action.role is Role.PLAY:
        raise BadInput("Those are the opponent's to play.")
    if len(set(action.counters)) < len(action.counters):
        raise BadInput("A counter is named twice.")
    if not (action.counters or action.may_name_none):
        raise BadInput("Name at least one counter.")


def worked_through(game: Game) -> Game:
    """A task that has to wait leaves no trace but its question, and is begun again with the answer."""
    while (game := _with_sniper_due(game)).agenda.tasks:
        task, *later = game.agenda.tasks
        try:
            done = task.carry_out(game.with_agenda(tasks=tuple(later)))
        except Waiting as waiting:
            return replace(without_the_lost(game), pending=waiting.decision)
        game = settled(game, done.with_agenda(answers=()))
    return replace(ended_if_decided(game), agenda=Agenda())


def _with_sniper_due(game: Game) -> Game:
    """A Sniper who is awake attacks once all the effects of the DR that woke him are resolved (A14.1)."""
    tasks, snipers = game.agenda.tasks, game.agenda.snipers
    if not snipers or (tasks and not tasks[0].follows_snipers):
        return game
    return game.with_agenda(snipers=snipers[1:]).then(SniperWakes(snipers[0]))
