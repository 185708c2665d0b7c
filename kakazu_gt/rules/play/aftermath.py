"""What a move leaves behind it."""

from dataclasses import replace
from itertools import pairwise
from math import ceil

from kakazu_gt.game.counters import TRAIL_BREAK, Counter, Kind, Status, new_counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game
from kakazu_gt.game.units import Drive, VehicleType
from kakazu_gt.game.view import about
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules import chart
from kakazu_gt.rules.landing.manifest import carried_along, craft_of
from kakazu_gt.rules.landing.tides import recalls
from kakazu_gt.rules.movement.allowance import ROUTS, ipc
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.play.stack import Stack
from kakazu_gt.rules.ruling import POINT


def loads_dropped(game: Game, stack: Stack) -> Game:
    """A unit that routs leaves behind what is above its IPC, the heaviest first (A10.4)."""
    if stack.pace not in ROUTS:
        return game
    start = stack.first.location
    spot = start if start.underground else Location(start.hex)
    for id in stack.ids:
        unit, left = game.counters[id], list[Counter]()
        kept = sorted(unit.load, key=lambda each: each.value)
        while sum(each.value for each in kept) > ipc(unit.is_smc, unit.has(Status.WOUNDED)):
            weapon = kept.pop()
            left.append(
                replace(new_counter(weapon.type, spot, unit.side), value=weapon.value, name=weapon.name)
            )
        if left:
            game = game.changed({id: replace(unit, load=tuple(kept))}).added(*left)
            game = game.noted(about(left, lambda who: f"{who}: left behind (A10.4)"))
    return game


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
