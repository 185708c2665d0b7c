"""The line that tells a player what the phase asks of him."""

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.play.sequence.reminders import reminders
from kakazu_gt.play.sequence.turns import FOR_BOTH_SIDES, sides_acting
from kakazu_gt.rules.position.possibilities import may_be_in_close_combat
from kakazu_gt.rules.reinforcements import arriving, still_to_set_up

_AWAITED = {
    Phase.RALLY: ("Rally broken units", ""),
    Phase.PREP_FIRE: ("Fire with units that will not move", "may Prep Fire"),
    Phase.MOVEMENT: ("Move your units", "is moving"),
    Phase.DEFENSIVE_FIRE: ("Fire in defence", "may fire in defence"),
    Phase.ADVANCING_FIRE: ("Fire with units that have not fired", "may fire"),
    Phase.ROUT: ("Rout broken units, the ATTACKER first", ""),
    Phase.ADVANCE: ("Advance your Infantry one hex", "is advancing"),
    Phase.CLOSE_COMBAT: ("Resolve Close Combat", ""),
}


def awaited(view: View) -> str:
    """The words say what the phase asks of the viewer, or whom he is waiting for."""
    if not view.turn:
        return _setup_awaited(view)
    if view.score.result and view.score.over:
        return view.score.result.headline
    side = sides_acting(view)[0]
    order, news = _AWAITED[view.phase]
    if view.phase is Phase.RALLY and view.viewer is not side.enemy and arriving(view):
        broken = any(each.side is side and each.has(Status.BROKEN) for each in view.counters)
        return "Bring on the reinforcements" + ", and rally broken units" * broken
    if idle := _nothing_awaited(view):
        return idle
    if view.viewer is side or view.phase in FOR_BOTH_SIDES:
        return order
    return f"The {side.capitalize()} side {news}"


def _nothing_awaited(view: View) -> str:
    """Against the opponent, a phase that stops only in case it is wanted does not read as an order."""
    own = [each for each in view.counters if each.side is view.only_view]
    if not view.only_view or view.phase not in FOR_BOTH_SIDES:
        return ""
    if view.phase is Phase.CLOSE_COMBAT:
        return "" if may_be_in_close_combat(view) else "No Close Combat is in sight"
    if any(each.has(Status.BROKEN) for each in own):
        if not any(each in own for due in reminders(view) for each in due.counters):
            return "Nothing more is due in this phase"
        return "Rout your broken units" if view.phase is Phase.ROUT else ""
    chores = view.phase is Phase.RALLY and view.player is view.only_view
    return "Nobody to rally. You may Deploy, or see to weapons" if chores else "None of your units is broken"


def _setup_awaited(view: View) -> str:
    if not (left := still_to_set_up(view)):
        return "Begin play when ready" if view.scenario.has_groups else "Set up the forces, then begin play"
    side = left[0].side
    order = "first" if side is view.scenario.sets_up_first else "now"
    return f"The {side.capitalize()} side sets up {order}"
