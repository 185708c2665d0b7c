"""When the defender's units fire, and when they hold their fire."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from math import inf

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.combat.defensive.first_fire_offer import HOLD
from kakazu_gt.play.combat.fire.direct_fire import opening_in
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.decisions import Answer
from kakazu_gt.players.fire_discipline import margin, yet_to_move
from kakazu_gt.players.moving import with_ground_to_cover
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.shots import Shot, positions, shots_from
from kakazu_gt.players.skulking import worth_of_skulking
from kakazu_gt.players.tank_hunting import hunters_in_waiting
from kakazu_gt.rules.combat.defensive.fire_lanes import lanes_of
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.machine_guns import handling

_MOST_POSITIONS = 6  # The nearest that have a shot are compared, so that a reaction is quick.
_DEEDS: dict[FireKind | None, str] = {FireKind.SUBSEQUENT: "Firing again", FireKind.FPF: "FPF"}


def prep_fire(view: View, temperament: Temperament) -> Iterator[Plan]:
    """Those who have something to do in the Movement Phase do not fire, unless a shot beats skulking."""
    if view.player is view.viewer:
        movers = {*hunters_in_waiting(view, temperament), *with_ground_to_cover(view, temperament)}
        forgone = worth_of_skulking(view, temperament) | dict.fromkeys(movers, inf)
        yield from _fire_at_will(view, temperament, forgone)


def final_fire(view: View, temperament: Temperament) -> Iterator[Plan]:
    if view.player is not view.viewer:
        yield from _fire_at_will(view, temperament)


def advancing_fire(view: View, temperament: Temperament) -> Iterator[Plan]:
    if view.player is view.viewer:
        yield from _fire_at_will(view, temperament)


def first_fire(view: View, temperament: Temperament) -> Iterator[Plan]:
    """The pause in a move is answered with the best shot that pays. The game asks again after each."""
    if not opening_in(view):
        return
    able = filter(None, (_judged(view, each, temperament) for each in positions(view)))
    judged = sorted((each for some in islice(able, _MOST_POSITIONS) for each in some), key=_best_first)
    for gain, shot in judged:
        if gain > 0:
            yield from _with_fire_lane(view, shot)
            yield _plan(shot)
    best = max((shot.worth for _, shot in judged), default=0)
    yield Plan(Answer(HOLD.id), f"The best shot was worth only {best:.2f} VP, so the defence held its fire.")


def _fire_at_will(
    view: View, temperament: Temperament, forgone: Mapping[CounterId, float] = {}
) -> Iterator[Plan]:
    """Those who are seen fire first, since the hidden may then have no need to.

    A shot must be worth more than the VP that each firer has `forgone` by firing.
    """
    for position in sorted(positions(view), key=lambda position: all(each.is_secret for each in position)):
        if free := [each for each in position if forgone.get(each.id, 0) < inf]:
            for gain, shot in _judged(view, free, temperament):
                if gain > max(forgone.get(each.id, 0) for each in shot.firers):
                    yield _plan(shot)


def _judged(view: View, position: Sequence[Counter], temperament: Temperament) -> list[tuple[float, Shot]]:
    """Each shot comes with its margin. Units that are seen may fire without the hidden ones beside them."""
    found = shots_from(view, position)
    seen = [each for each in position if not each.is_secret]
    if found and 0 < len(seen) < len(position):
        found += shots_from(view, seen)
    return sorted(((margin(view, each, temperament), each) for each in found), key=_best_first)


def _best_first(judged: tuple[float, Shot]) -> float:
    return -judged[0]


def _with_fire_lane(view: View, shot: Shot) -> Iterator[Plan]:
    """A lane costs the MG its ROF, so it is laid only if more stacks than that have yet to cross it."""
    if not isinstance(shot.action, Fire):
        return
    group = shot.action.group(view)
    swept = {hex for lane in lanes_of(view, group, shot.at) for hex in lane.hexes}
    stacks = {each.hex for each in yet_to_move(view) if any(each.hex.range_to(hex) <= 2 for hex in swept)}
    rof = max((handling(view, each, group.kind).rof for each in group.firers if each.weapon), default=0)
    if len(stacks) > rof:
        why = f"{len(stacks)} more stacks had yet to move near that line, so the MG laid a Fire Lane."
        yield Plan(replace(shot.action, lane=True), why)


def _plan(shot: Shot) -> Plan:
    kind = shot.action.kind if isinstance(shot.action, Fire) else None
    deed = _DEEDS.get(kind, "The shot")
    enough = ", which was enough to be seen for" if any(each.is_secret for each in shot.firers) else ""
    where = f"from {shot.firers[0].hex} at {shot.at.hex}"
    return Plan(shot.action, f"{deed} {where} was worth about {shot.worth:.2f} VP{enough}.")
