"""The defender's moves and advances above ground."""

from collections.abc import Iterator
from math import exp, inf

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Place
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.movement.move_actions import GetUnderWire
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.players.distances import Distances, clear_routes, move_along, open_routes
from kakazu_gt.players.errands import Errand, Party, Staff
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.threats import enemies_in_sight, peril
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.position.field import SHELTERS
from kakazu_gt.rules.stacks.stack import Stack, stack_of

_MOST_ROUTES = 16  # Each costs some lines of sight.
_TOIL = 1.5  # Ending CX or pinned is as bad as losing so many MF,
_WIRE = 4  # and ending on wire, so many.
_WORTH_A_STEP = 0.25  # An advance into cover must take off this much peril.


def moves(view: View, temperament: Temperament) -> Iterator[Plan]:
    """Each party that has an errand goes on with it, in the Movement Phase and again in the Advance Phase."""
    if view.player is not view.viewer:
        return
    staff = Staff(view, temperament)
    for party in staff.parties():
        unit = party[0]
        if unit.location.place is Place.WIRE:
            yield Plan(GetUnderWire(ids_of(party)), f"{unit.title} is a poor fighter while on the wire.")
        elif unit.location.place is Place.TUNNEL:
            stack = stack_of(view, ids_of(party))
            for route in open_routes(stack):
                yield Plan(move_along(stack, route), f"{unit.title} must come out of the tunnel.")
        elif (errand := staff.errand(party)) and (move := _best_move(staff, party, errand)):
            yield Plan(move, f"{unit.title} {errand.purpose}.")


def steps_into_cover(view: View, temperament: Temperament) -> Iterator[Plan]:
    """A unit that is seen, and not dug in, advances to better cover. Only the cautious go out of sight."""
    if view.player is not view.viewer:
        return
    staff = Staff(view, temperament)
    for party in staff.parties():
        unit = party[0]
        if unit.is_secret or unit.location.underground or unit.location.place in SHELTERS:
            continue
        if (here := peril(view, unit.location, party)) < _WORTH_A_STEP:
            continue
        stack = stack_of(view, ids_of(party))
        stays = unit.hex in staff.objective or unit.is_smc or staff.errand(party)
        routes = [
            each
            for each in clear_routes(stack)
            if not each.location.underground
            and each.location.place is not Place.WIRE
            and (each.location.hex == unit.hex or not stays)
            and (temperament is Temperament.CAUTIOUS or enemies_in_sight(view, each.location))
        ]
        best = min(routes, key=lambda each: peril(view, each.location, party), default=None)
        if best and peril(view, best.location, party) <= here - _WORTH_A_STEP:
            yield Plan(move_along(stack, best), f"{unit.title} is exposed, and steps into better cover.")


def with_ground_to_cover(view: View, temperament: Temperament) -> set[CounterId]:
    """These counterattackers mean to move, which Prep Fire would forbid (A4.1)."""
    staff, moving = Staff(view, temperament), set()
    for party in staff.parties():
        errand = staff.errand(party)
        if errand and errand.attacks and min(map(party[0].hex.range_to, errand.goals)) > 1:
            moving |= set(ids_of(party))
    return moving


def _best_move(staff: Staff, party: Party, errand: Errand) -> Move | None:
    """A move must be worth its risk. An advance need only gain ground, so that no errand stalls."""
    view, unit = staff.view, party[0]
    away = Distances(view, unit, errand.goals)
    start, advancing = away[unit.location], view.phase is Phase.ADVANCE
    caution = staff.nerve.caution / (4 if staff.desperate else 1)
    here = _chance(peril(view, unit.location, party))
    best, highest = None, -inf if advancing or not unit.on_map else 0.0
    for pace in (None,) if advancing else (Pace.ASSAULT, None):
        stack = stack_of(view, ids_of(party), pace)
        routes = [each for each in clear_routes(stack) if away[each.location] < start or not unit.on_map]
        for route in _shortlist(routes, away):
            gain = start - away[route.location] if away[route.location] < inf and start < inf else 0
            score = gain - _toil(stack, route) - caution * (_risk(view, stack, route) - here)
            if score > highest:
                best, highest = move_along(stack, route), score
    return best


def _shortlist(routes: list[Route], away: Distances) -> list[Route]:
    """The routes are spread from the longest to the shortest, since the longest may all be under fire."""
    ordered = sorted(routes, key=lambda each: (away[each.location], each.cost))
    return ordered[:: 1 + len(ordered) // _MOST_ROUTES]


def _toil(stack: Stack, route: Route) -> float:
    """A route costs so many more MF in the reckoning if it tires the unit, or ends on wire."""
    tired = stack.reach.mode(route) is not Mode.NORMAL
    return (_TOIL if tired else 0) + (_WIRE if route.location.place is Place.WIRE else 0)


def _risk(view: View, stack: Stack, route: Route) -> float:
    """An enemy has only so many shots, so a run is judged by its worst place and where it ends."""
    at_rest = _chance(peril(view, route.location, stack.counters))
    if stack.pace is not Pace.NORMAL:
        return at_rest
    worst = max(peril(view, at, stack.counters, running=True) for at in route.path[1:])
    return at_rest + _chance(worst)


def _chance(attacks: float) -> float:
    """This is about the chance that at least one harmful attack comes, where so many are expected."""
    return 1 - exp(-attacks)
