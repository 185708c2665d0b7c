"""What a move leaves behind it."""

from dataclasses import replace
from itertools import pairwise
from math import ceil

from kakazu_gt.game.counters import Counter, new_counter
from kakazu_gt.game.equipment import TRAIL_BREAK, Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import Drive, VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.combat.desperation import passed_by
from kakazu_gt.play.narration import report
from kakazu_gt.rules import chart
from kakazu_gt.rules.landing.manifest import craft_of, passengers_carried_along
from kakazu_gt.rules.movement.allowance import ROUTS
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.position.field import stacked_in
from kakazu_gt.rules.ruling import POINT
from kakazu_gt.rules.stacks.mines import mines_against
from kakazu_gt.rules.stacks.overstacking import overstacking_of
from kakazu_gt.rules.stacks.rout_loads import left_behind_in_a_rout
from kakazu_gt.rules.stacks.stack import Stack


def after_walking(game: Game, stack: Stack, route: Route, came_from: Location | None) -> Game:
    """The stack, as it stood before the route, has just made it. Before that it `came_from` elsewhere."""
    game = passed_by(game, stack.counters, route.path[1:])
    game = _craft_time_shared(_loads_dropped(game, stack), stack)
    return _trail_breaks_made(game, stack, [came_from, *route.path] if came_from else route.path)


def overstacking_told(game: Game, mover: Counter) -> Game:
    """The log warns of a move that ends overstacked, in secret if the enemy cannot count the stack."""
    if not (excess := overstacking_of(game, mover)):
        return game
    at = stacked_in(mover.location)
    own = [
        each for each in game.stacks[at.hex] if each.side is mover.side and stacked_in(each.location) == at
    ]
    secret = mover.side if any(each.is_secret for each in own) else None
    return report(game, "overstacked", secret=secret, at=at, excess=excess.why, rule=excess.rule)


def without_wire(game: Game, hex: Hex) -> Game:
    here = game.stacks.get(hex, ())
    freed = [each.at(Location(hex)) for each in here if each.location.place is Place.WIRE]
    return game.changed(*freed).without(*(each for each in here if each.kind is Kind.WIRE))


def with_trail_break(game: Game, hex: Hex, sides: tuple[int, ...]) -> Game:
    if any(each.trail == sides for each in game.stacks.get(hex, ())):
        return game
    game = game.added(replace(new_counter(TRAIL_BREAK, Location(hex), None), trail=sides))
    return report(game, "trail_break", at=hex, ends=" and ".join(str(hex.neighbour(side)) for side in sides))


def _loads_dropped(game: Game, stack: Stack) -> Game:
    """A broken unit routs with as many PP as fit within its IPC, and leaves the rest (A10.4)."""
    for unit in stack.counters if stack.pace in ROUTS else ():
        game = left_behind(game, unit.location, left_behind_in_a_rout(unit), "A10.4")
    return game


def left_behind(game: Game, at: Location, weapons: list[Counter], rule: str) -> Game:
    """The weapons are put down where their bearer set out from."""
    if not weapons:
        return game
    spot = at if at.underground else Location(at.hex)
    left = [each.at(spot).marked(Status.HIDDEN, on=spot.underground) for each in weapons]
    return report(game.without(*weapons).added(*left), "left_behind", left, rule=rule)


def _craft_time_shared(game: Game, stack: Stack) -> Game:
    """A craft takes its Passengers' time, and unloading or loading takes the craft's (D6.4, D6.5)."""
    mover = game.by_id[stack.first.id]
    if mover.is_carrier:
        return game.changed(*passengers_carried_along(game, mover))
    craft = craft_of(game, mover) or craft_of(game, stack.first)
    if not (craft and isinstance(craft.type, VehicleType)):
        return game
    return game.changed(craft.having(spent=max(craft.progress.spent, ceil(craft.type.mp / 4) * POINT)))


def _trail_breaks_made(game: Game, stack: Stack, path: list[Location]) -> Game:
    """A fully tracked AFV breaks a trail in woods or mines that it drives across (B13.421, B28.61)."""
    type = stack.first.type
    if not (isinstance(type, VehicleType) and type.armored and type.drive is Drive.TRACKED):
        return game
    for (before, here), (_, after) in pairwise(pairwise(path)):
        ground = stack.referee.survey.ground(Location(here.hex))
        sides = {here.hex.side_towards(end.hex) for end in (before, after)}
        wooded = ground.terrain & chart.TREES and not ground.sunk
        if (
            not here.place
            and (wooded or mines_against(game, stack.first, here.hex))
            and len(sides - {None}) == 2
        ):
            game = with_trail_break(game, here.hex, tuple(side for side in range(6) if side in sides))
    return game
