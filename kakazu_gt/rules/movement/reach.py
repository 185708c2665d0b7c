"""Everywhere that a unit can get to, and the best routes there."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from math import inf

from kakazu_gt.game.location import Location, locations
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.route import Position, Route
from kakazu_gt.rules.ruling import Note

Rank = tuple[float, float]  # the cost, and minus the chance of arriving
_UNREACHED = inf, 0.0


class Reach:
    """Where a unit can go on from `so_far`: its possible starts, or the path already taken.

    `routes` has the best route to each Location: least demanding, then cheapest, then safest.
    The search only proposes; `Limits.judge` decides, as it does for a path clicked out by hand.
    """

    def __init__(self, referee: Referee, so_far: Sequence[Route]) -> None:
        self.referee = referee
        self.so_far = so_far
        self.here = so_far[0].location

    @property
    def routes(self) -> dict[Location, Route]:
        return self._best[0]

    @property
    def modes(self) -> dict[Location, Mode]:
        return self._best[1]

    def routes_to(self, hex: Hex) -> list[Route]:
        """The best route to each of a hex's Locations: the least demanding first, then the usual one."""
        found = [each for each in locations(self.referee.board, hex) if each in self.routes]
        return [self.routes[each] for each in sorted(found, key=self.modes.__getitem__)]

    def next_steps(self, hex: Hex) -> list[Route]:
        """Every way straight into an adjacent hex (or within this one), turning first if need be."""
        best: dict[tuple[Location, str], Route] = {}
        for route in sorted(self._single_steps(), key=self._demand):
            if route.location.hex == hex and route.step:
                best.setdefault((route.location, route.step.ruling.way), route)
        return sorted(best.values(), key=lambda route: (self._demand(route)[0] == inf, route.location.place))

    def obstacle(self, hex: Hex) -> Note | None:
        """Why the hex cannot be entered: not straight from here, or not from anywhere."""
        if refusal := self.referee.cannot_stand(Location(hex)):
            return refusal
        side = self.here.hex.side_towards(hex)
        if side is None:
            return None
        return self.referee.across(self.so_far[0].position, side)[0].ruling.refusal

    def beyond(self, hex: Hex) -> Route | None:
        """The cheapest route to a hex if there were no limit, to show by how much it falls short."""
        found, rest = self._unlimited
        if hex not in found:
            for route in rest:
                found.setdefault(route.location.hex, route)
                if route.location.hex == hex:
                    break
        return found.get(hex)

    @cached_property
    def _best(self) -> tuple[dict[Location, Route], dict[Location, Mode]]:
        routes: dict[Location, Route] = {}
        modes: dict[Location, Mode] = {}
        limits = self.referee.limits
        found = search(self.referee, self.so_far, limits.most(False), limits.most(True))
        for route in sorted([*found, *self._single_steps()], key=_dearness):
            location = route.location
            if location == self.here or modes.get(location) is Mode.NORMAL:
                continue
            mode = limits.judge(route).mode
            if mode is not None and mode < modes.get(location, inf):
                routes[location], modes[location] = route, mode
        return routes, modes

    @cached_property
    def _unlimited(self) -> tuple[dict[Hex, Route], Iterator[Route]]:
        return {}, search(self.referee, self.so_far, inf, inf)

    def _demand(self, route: Route) -> tuple[float, ...]:
        mode = self.referee.limits.judge(route).mode
        return (inf if mode is None else mode, *_dearness(route))

    def _single_steps(self) -> list[Route]:
        """One move from here at any cost: among them are ALL, the Minimum Move and the advance."""
        in_place = search(self.referee, self.so_far, inf, inf, stay=True)
        return [
            route.then(step)
            for route in in_place
            for step in self.referee.steps(route.position)
            if step.moves
        ]


def reach_from(referee: Referee, location: Location, facing: int | None = None) -> Reach:
    return Reach(referee, [Route(position) for position in referee.starts(location, facing)])


def search(
    referee: Referee, so_far: Sequence[Route], most: float, most_by_road: float, stay: bool = False
) -> Iterator[Route]:
    """The cheapest route to each Position, cheapest first. With `stay`, only by starting and turning."""
    order = count()
    queue = sorted((route.cost, -route.chance, next(order), route) for route in so_far)
    best: tuple[dict[Position, Rank], dict[Position, Rank]] = {}, {}  # off the road, and on it
    for route in so_far:
        best[route.by_road][route.position] = route.cost, -route.chance
    while queue:
        spent, risk, _, route = heappop(queue)
        if best[route.by_road][route.position] < (spent, risk):
            continue
        yield route
        for step in referee.steps(route.position):
            _, to, ruling = step
            cost, by_road = spent + ruling.cost, route.by_road and ruling.by_road
            if cost > (most_by_road if by_road else most) or (stay and step.moves):
                continue
            rank = cost, risk * ruling.chance
            if rank < best[by_road].get(to, _UNREACHED):
                best[by_road][to] = rank
                heappush(queue, (*rank, next(order), Route(to, cost, -rank[1], by_road, route, step)))


def _dearness(route: Route) -> tuple[int, float, bool]:
    return route.cost, -route.chance, not route.by_road
