"""The way by which a Recalled landing craft leaves the map (G14.232, D5.341)."""

from math import inf

from kakazu_gt.board import OCEAN
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex, front_sides
from kakazu_gt.rules.bounds import bounds, is_edge, ways_out
from kakazu_gt.rules.movement.reach import search
from kakazu_gt.rules.movement.route import Gear, Route
from kakazu_gt.rules.stacks.stack import Stack


def home_waters(game: Situation, craft: Counter) -> set[Hex]:
    """A craft leaves where its side enters by sea. With no such zone, only its player knows the edge."""
    zones = (zone for zone in game.zones if zone.kind is ZoneKind.ENTRY and zone.side is craft.side)
    return {hex for zone in zones for hex in zone.hexes if game.board.has(hex, *OCEAN) and is_edge(game, hex)}


def goes_home(game: Situation, craft: Counter) -> bool:
    """The craft is Recalled, and its way is known."""
    recalled = craft.is_craft and craft.on_map and craft.has(Status.RECALLED)
    return recalled and not craft.has(Status.IMMOBILIZED) and bool(home_waters(game, craft))


def way_home(stack: Stack) -> Route | None:
    """This is as much of the cheapest way out as the craft can pay for now."""
    game, referee = stack.known, stack.referee
    home, area = home_waters(game, stack.first), bounds(game)

    def points_out(route: Route) -> bool:
        at, hex = route.position, route.location.hex
        if hex not in home or at.gear is not Gear.FORWARD:
            return False
        return any(
            hex.neighbour(side) in ways_out(game.board.grid, area, hex) for side in front_sides(at.facing)
        )

    route = next(filter(points_out, search(referee.steps, [stack.start], inf, inf, safer_too=False)), None)
    while route and route.step and not referee.limits.judge(route).legal:
        route = route.previous
    return route if route and route.step else None
