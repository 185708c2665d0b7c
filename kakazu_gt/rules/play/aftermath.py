"""What a move leaves behind it."""

from dataclasses import replace
from itertools import combinations, pairwise
from math import ceil

from kakazu_gt.game.counters import Counter, Status, new_counter
from kakazu_gt.game.equipment import TRAIL_BREAK, Kind
from kakazu_gt.game.location import Location, Place, location_words
from kakazu_gt.game.state import Entry, Game
from kakazu_gt.game.units import Drive, VehicleType
from kakazu_gt.game.view import about
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules import chart
from kakazu_gt.rules.fire.exposure import excess_squads
from kakazu_gt.rules.landing.manifest import carried_along, craft_of
from kakazu_gt.rules.landing.tides import recalls
from kakazu_gt.rules.movement.allowance import ROUTS, ipc
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.play.field import half_squads, stacked_in
from kakazu_gt.rules.play.stack import Stack
from kakazu_gt.rules.ruling import POINT, counted
from kakazu_gt.rules.underground.complexes import complexes_in


def loads_dropped(game: Game, stack: Stack) -> Game:
    """A broken unit routs with as many PP as fit within its IPC, and leaves the rest (A10.4)."""
    if stack.pace not in ROUTS:
        return game
    start = stack.first.location
    spot = start if start.underground else Location(start.hex)
    for id in stack.ids:
        unit = game.counters[id]
        if not unit.has(Status.BROKEN):
            continue
        taken = _best_load(unit)
        kept = [unit.load[n] for n in taken]
        left = [
            replace(new_counter(each.type, spot, unit.side), value=each.value, name=each.name)
            for n, each in enumerate(unit.load)
            if n not in taken
        ]
        if left:
            game = game.changed({id: replace(unit, load=tuple(kept))}).added(*left)
            game = game.noted(about(left, lambda who: f"{who}: left behind (A10.4)"))
    return game


def _best_load(unit: Counter) -> tuple[int, ...]:
    """Which of its weapons it keeps: the most PP, and then the most weapons."""
    most = ipc(unit.is_smc, unit.has(Status.WOUNDED))
    weights = {n: each.value for n, each in enumerate(unit.load) if each.value}
    loads = {
        load: sum(weights[n] for n in load)
        for size in range(most, -1, -1)
        for load in combinations(weights, size)
    }
    best = max((load for load in loads if loads[load] <= most), key=loads.__getitem__)
    return tuple(n for n in range(len(unit.load)) if n in best or n not in weights)


def overstacking_told(game: Game, mover: Counter) -> Game:
    """The log warns of a move that ends overstacked, in secret if the enemy cannot count the stack."""
    at = stacked_in(mover.location)
    if not mover.is_unit or at.place in (Place.OFF_MAP, Place.ABOARD, Place.CLIMB):
        return game
    own = [
        each for each in game.stacks[at.hex] if each.side is mover.side and stacked_in(each.location) == at
    ]
    if mover.is_vehicle:
        excess, unit, rule = sum(each.is_vehicle for each in own) - 1, "vehicle", "A5.2"
    elif complex := next((each for each in complexes_in(game) if each.location == at), None):
        excess, unit, rule = ceil(half_squads(own) / 2) - complex.capacity, "squad", "G11.4"
    else:
        excess, unit, rule = excess_squads(game, at, mover.side), "squad", "A5.1"
    if excess <= 0:
        return game
    secret = mover.side if any(each.has(Status.HIDDEN, Status.CONCEALED) for each in own) else None
    where = location_words(game.board, at)
    return game.noted(Entry(f"Overstacked by {counted(excess, unit)}: {where} ({rule})", secret))


def without_wire(game: Game, hex: Hex) -> Game:
    wire = [id for id, each in enumerate(game.counters) if each.hex == hex and each.kind is Kind.WIRE]
    freed = {
        id: each.at(Location(hex))
        for id, each in enumerate(game.counters)
        if each.location == Location(hex, Place.WIRE)
    }
    return game.changed({**freed, **dict.fromkeys(wire)})


def afloat_after(game: Game, stack: Stack, route: Route) -> Game:
    """A craft takes its Passengers' time, and unloading or loading takes the craft's (D6.4, D6.5)."""
    mover = game.counters[stack.ids[0]]
    if mover.is_carrier:
        return carried_along(game, mover)
    craft = craft_of(game, mover) or craft_of(game, stack.first)
    if not (craft and route.step and isinstance(craft.type, VehicleType)):
        return game
    share = ceil(craft.type.mp / 4) * POINT
    waited = replace(craft, progress=replace(craft.progress, spent=max(craft.progress.spent, share)))
    return recalls(game.changed({game.counters.index(craft): waited}))


def trail_breaks_made(game: Game, stack: Stack, route: Route) -> Game:
    """A fully tracked AFV breaks a trail through any woods that it drives right across (B13.421)."""
    type = stack.first.type
    if not (isinstance(type, VehicleType) and type.armored and type.drive is Drive.TRACKED):
        return game
    for (before, here), (_, after) in pairwise(pairwise(route.path)):
        ground = stack.referee.survey.ground(Location(here.hex))
        sides = {here.hex.side_towards(end.hex) for end in (before, after)}
        if not here.place and ground.terrain & chart.TREES and not ground.sunk and len(sides - {None}) == 2:
            game = with_trail_break(game, here.hex, tuple(side for side in range(6) if side in sides))
    return game


def with_trail_break(game: Game, hex: Hex, sides: tuple[int, ...]) -> Game:
    if any(each.kind is Kind.TRAIL_BREAK and each.sides == sides for each in game.stacks.get(hex, ())):
        return game
    ends = " and ".join(str(hex.neighbour(side)) for side in sides)
    trail = replace(new_counter(TRAIL_BREAK, Location(hex), None), sides=sides)
    return game.added(trail).noted(f"A Trail Break now crosses {hex}, between {ends}")
