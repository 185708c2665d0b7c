"""The decisions other than First Fire. Where none of these applies, the player takes the default."""

from collections.abc import Iterator

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Decision
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.decisions import Answer
from kakazu_gt.players.assaults import best_attacks
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.threats import enemies, enemies_in_sight, peril, prospect
from kakazu_gt.rules.combat.close.contact import arena
from kakazu_gt.rules.combat.close.withdrawal import ways_out
from kakazu_gt.rules.combat.victory_points import worth
from kakazu_gt.rules.position.locations import vantage
from kakazu_gt.rules.victory.goals import victory_hexes

_HOPELESS = -0.4  # With no more of an edge than this, a Close Combat is better not fought.
_SAFE_ENOUGH = 0.5  # peril
_FOR_A_LEADER = 2  # He is worth so much more than his VP, for the rallies that he would make.


def answers(view: View, temperament: Temperament) -> Iterator[Plan]:
    decision = view.pending
    if not decision or decision.opening:
        return
    offered = {each.id for each in decision.choices}
    if offered == {"go", "stop"}:
        yield _going_on(view, decision, temperament)
    elif "all" in offered and view.phase is Phase.CLOSE_COMBAT:
        yield from _declared(view, decision, temperament)
    elif "reposition" in offered:
        yield Plan(Answer("attack"), "A Sniper's attack is too rare to give up.")
    elif decision.counters:
        yield from _withdrawals(view, decision, offered)
    else:
        yield from _targets(view, offered)


def _going_on(view: View, decision: Decision, temperament: Temperament) -> Plan:
    assert decision.hex
    units = [each for each in _friends_in(view, decision) if each.progress.spent]
    at = units[0].location if units else Location(decision.hex)
    if temperament is Temperament.FIERCE:
        return Plan(Answer("go"), "Losses do not stop it.")
    if enemies_in_sight(view, at) and peril(view, at, units, running=True) > _SAFE_ENOUGH:
        return Plan(Answer("go"), f"{at.hex} is too exposed to stop in.")
    return Plan(Answer("stop"), f"It has been hurt, and {at.hex} is safe enough to stop in.")


def _declared(view: View, decision: Decision, temperament: Temperament) -> Iterator[Plan]:
    """The fierce always fight, and so does anyone for a victory hex."""
    friends = _friends_in(view, decision)
    places = {arena(each.location) for each in friends}
    foes = [each for each in enemies(view) if arena(each.location) in places and not each.is_vehicle]
    may_yield = temperament is not Temperament.FIERCE and decision.hex not in victory_hexes(view)
    if may_yield and friends and foes and prospect(view, friends, foes).edge <= _HOPELESS:
        yield Plan(Answer("withhold"), "It is outmatched, and is harder to hit while concealed.")
        if temperament is Temperament.CAUTIOUS:
            yield Plan(Answer("withdraw"), "It is outmatched, and tries to get away.")
    for at in sorted(places.intersection(arena(each.location) for each in foes)):
        yield Plan(Answer(best_attacks(view, at).id), "These attacks should cost the enemy the most.")


def _withdrawals(view: View, decision: Decision, offered: set[str]) -> Iterator[Plan]:
    units = [view.by_id[id] for id in decision.counters if id in view.by_id]
    if not units or not view.in_phase(Phase.CLOSE_COMBAT) or "stay" in offered:
        return
    places = [at for at in ways_out(view, units[0]) if str(at) in offered]
    for at in sorted(places, key=lambda at: peril(view, at, units)):
        yield Plan(Answer(str(at)), f"Of the ways out, {at.hex} is under the least fire.")


def _targets(view: View, offered: set[str]) -> Iterator[Plan]:
    """A choice among the enemy's Locations, such as a Sniper has, goes to the richest in Infantry."""
    stacks: dict[str, list[int]] = {}
    for each in enemies(view):
        names = {str(each.location), str(vantage(each.location))} & offered
        if names and not each.is_vehicle:
            stacks.setdefault(min(names), []).append(
                max(1, worth(each)) + (_FOR_A_LEADER if each.is_leader else 0)
            )
    for name in sorted(stacks, key=lambda name: -sum(stacks[name]) / len(stacks[name])):
        yield Plan(Answer(name), "The enemy has most to lose there.")


def _friends_in(view: View, decision: Decision) -> list[Counter]:
    here = view.stacks.get(decision.hex, ()) if decision.hex else ()
    own = (each for each in here if each.side is view.viewer and each.is_infantry)
    return [each for each in own if not (each.is_dummy or each.location.underground)]
