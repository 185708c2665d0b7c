"""What holds for everything that a unit does in the Rally Phase (A3.1)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.progress import Activity
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.adjacency import together
from kakazu_gt.rules.combat.morale import company_of, good_order, leadership_of, morale_of
from kakazu_gt.rules.landing.shore import aboard_a_craft
from kakazu_gt.rules.ruling import Note

_DONE = {
    Activity.RALLY: "taken part in a rally",
    Activity.DEPLOY: "taken part in an attempt to Deploy",
    Activity.RECOMBINE: "taken part in Recombining",
    Activity.REPAIR: "tried a repair",
    Activity.RECOVER: "tried a Recovery",
    Activity.TRANSFER: "passed or been passed a weapon",
}
_ONCE_ONLY = (Activity.DEPLOY, Activity.RECOVER)  # A1.31, A4.44


def not_the_rally_phase(game: Situation) -> Note | None:
    return None if game.in_phase(Phase.RALLY) else Note("That is done in the Rally Phase", "A3.1")


def idle_aboard(game: Situation, unit: Counter) -> Note | None:
    """A landing craft's Passengers may only pass or Recover weapons, or rally (GT15)."""
    if aboard_a_craft(game, unit):
        return Note("That cannot be done aboard a landing craft", "G12.124")
    return None


def busy(unit: Counter, activity: Activity) -> Note | None:
    """The note says what else the unit has done, since it does one kind of thing in a Rally Phase."""
    done = unit.progress.activity
    if done and (done is not activity or done in _ONCE_ONLY):
        return Note(f"{unit.title} has already {_DONE[done]} in this phase", "A3.1")
    return None


def unfit(unit: Counter, rule: str) -> Note | None:
    """The note says why the unit cannot do a task that needs it in Good Order and not TI."""
    if not good_order(unit):
        return Note(f"{unit.title} is not in Good Order", rule)
    return Note(f"{unit.title} is TI", "A4.8") if unit.has(Status.TI) else None


def leaders_with(game: Situation, unit: Counter) -> list[Counter]:
    """These are the Good Order leaders in its Location, the best first."""
    leaders = (each for each in company_of(game, unit) if each.is_leader and good_order(each))
    return sorted(leaders, key=lambda each: (leadership_of(each), -morale_of(game, each)))


def free_leader(game: Situation, unit: Counter, activity: Activity) -> Counter | None:
    """This is the best leader with the unit who is free for the activity, or else the best who is not."""
    return min(leaders_with(game, unit), key=lambda each: bool(busy(each, activity)), default=None)


def cannot_lead(leader: Counter, unit: Counter, activity: Activity, rule: str) -> Note | None:
    if not (leader.is_leader and leader.side is unit.side and leader.id != unit.id):
        return Note(f"{leader.title} is not a friendly leader who could direct it", rule)
    if not together(leader, unit):
        return Note(f"{leader.title} is not in its Location", rule)
    return unfit(leader, rule) or busy(leader, activity)
