"""The best way for a landing craft to run in to the shore (G12.3)."""

from functools import lru_cache

from kakazu_gt.hexgrid import Hex, front_sides
from kakazu_gt.rules.landing.shore import beaching_sides
from kakazu_gt.rules.movement.reach import Reach, search
from kakazu_gt.rules.movement.route import Route, Step
from kakazu_gt.rules.ruling import Ruling, term

LATE_BEACHING = Ruling("Beach", (term(1, "Beaching, other than as it enters the hex", "E5.23"),))


@lru_cache(maxsize=1)  # The map and the panel both ask, at each move of the pointer.
def run_in(reach: Reach, shore: Hex) -> Route | None:
    """A craft ends with its bow at the land hex, by the likeliest route and then the cheapest."""
    referee, ways = reach.referee, []
    most = referee.limits.most(False)
    for route in search(referee.steps, reach.so_far, most, most):
        if route.location.hex.range_to(shore) <= 2:
            turned = route.step and not route.step.moves
            ways.append(route.then(Step(route.position, route.position, LATE_BEACHING)) if turned else route)
            ways += [route.then(step) for step in referee.steps(route.position) if step.moves]

    def arrives(route: Route) -> bool:
        water = route.location.hex
        side = water.side_towards(shore)
        bow_on = side in beaching_sides(referee.board, water) and side in front_sides(route.position.facing)
        return bow_on and not route.location.place and referee.limits.judge(route).legal

    return min(filter(arrives, ways), key=lambda each: (-each.chance, each.cost), default=None)
