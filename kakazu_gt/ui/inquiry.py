"""The question being put to the referee: this unit, from here, to there."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from kakazu_gt.board import Board
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.units import Mover, Vehicle
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.movement import referee_for
from kakazu_gt.rules.movement.reach import Reach, reach_from
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.route import Route
from kakazu_gt.rules.ruling import Note


@dataclass(frozen=True)
class Answer:
    """About one hex: the `route` there, which may be beyond the unit, and any `obstacle`.

    `ways` are the ways to make one step into it, and `others` the routes to its other Locations.
    `alternative` is the safest route beside the cheapest, or the reverse.
    """

    hex: Hex
    route: Route | None = None
    obstacle: Note | None = None
    ways: tuple[Route, ...] = ()
    others: tuple[Route, ...] = ()
    alternative: Route | None = None
    kept: bool = False


class Inquiry(QObject):
    """`changed` is for anything that alters the reach; `pointed`, for the hex asked about."""

    changed = Signal()
    pointed = Signal()

    def __init__(self, board: Board, mover: Mover, house: HouseRules) -> None:
        super().__init__()
        self.board = board
        self.mover = mover
        self.house = house
        self.start: Location | None = None
        self.facing: int | None = None
        self.target: Hex | None = None
        self.safest = False
        self._legs: list[Reach] = []

    @property
    def referee(self) -> Referee:
        return referee_for(self.board, self.mover, self.house)

    @property
    def reach(self) -> Reach | None:
        """From the end of the kept path. None with no start, or one where the unit cannot be."""
        return self._legs[-1] if self._legs else None

    @property
    def kept(self) -> Route | None:
        """The path clicked out so far."""
        return self._legs[-1].so_far[0] if len(self._legs) > 1 else None

    def set_board(self, board: Board) -> None:
        self.board, self.target = board, None
        self.place(None)

    def set_mover(self, mover: Mover) -> None:
        if isinstance(mover, Vehicle) != isinstance(self.mover, Vehicle):
            self.start, self.facing = self.start and Location(self.start.hex), None
        self.mover = mover
        self._begin(self.kept)

    def set_house_rules(self, house: HouseRules) -> None:
        self.house = house
        self._begin(self.kept)

    def prefer_safest(self, on: bool) -> None:
        self.safest = on
        self.changed.emit()

    def select(self, hex: Hex) -> None:
        """Put the unit in a hex. A vehicle keeps its facing."""
        self.place(Location(hex), self.facing if isinstance(self.mover, Vehicle) else None)

    def place(self, start: Location | None, facing: int | None = None) -> None:
        self.start, self.facing = start, facing
        self._begin()

    def turn(self, hexspines: int) -> None:
        """Turn a vehicle where it starts, clockwise."""
        if isinstance(self.mover, Vehicle):
            self.place(self.start, 0 if self.facing is None else (self.facing + hexspines) % 6)

    def point_at(self, hex: Hex | None) -> None:
        if hex != self.target:
            self.target = hex
            self.pointed.emit()

    def extend(self, hex: Hex) -> bool:
        """Keep the path as far as this hex: straight there if it is adjacent, else by the best route."""
        reach = self.reach
        routes = reach and (
            [way for way in reach.next_steps(hex) if self.allows(way)] or reach.routes_to(hex, self.safest)
        )
        if routes:
            self._keep(routes[0])
        return bool(routes)

    def take_way(self, number: int) -> None:
        """Make the kept path's last step another way."""
        self._swap_last(self._last_ways()[number])

    def next_way(self) -> None:
        ways = [way for way in self._last_ways() if self.allows(way)]
        if ways and self.kept:
            now = next((n for n, way in enumerate(ways) if way.steps == self.kept.steps), -1)
            self._swap_last(ways[(now + 1) % len(ways)])

    def take_alternative(self) -> None:
        """Swap the kept path's last leg between the cheapest route and the safest."""
        if self.kept and (other := self._alternative(self._legs[-2], self.kept)):
            self._swap_last(other)

    def take_back(self) -> None:
        if self.kept:
            self._legs.pop()
            self.changed.emit()

    def clear(self) -> None:
        """Drop the kept path or, if there is none, the unit."""
        self.place(self.start if self.kept else None, self.facing)

    def allows(self, route: Route) -> bool:
        return self.referee.limits.judge(route).legal

    def answer(self) -> Answer | None:
        """About the hex pointed at or, failing that, the unit's own."""
        reach, hex = self.reach, self.target
        if not reach:
            hex = hex or (self.start and self.start.hex)
            return Answer(hex) if hex else None
        if hex is None or hex == reach.here.hex:
            other = self.kept and self._alternative(self._legs[-2], self.kept)
            return Answer(reach.here.hex, self.kept, ways=self._last_ways(), alternative=other, kept=True)
        ways, obstacle = tuple(reach.next_steps(hex)), reach.obstacle(hex)
        if routes := reach.routes_to(hex, self.safest):
            return Answer(
                hex, routes[0], obstacle, ways, tuple(routes[1:]), self._alternative(reach, routes[0])
            )
        if ways or not self.referee.cannot_stand(Location(hex)):
            return Answer(hex, ways[0] if ways else reach.beyond(hex), obstacle, ways)
        return Answer(hex, obstacle=obstacle)

    def _alternative(self, reach: Reach, route: Route) -> Route | None:
        cheapest, safest = reach.routes.get(route.location), reach.safest.get(route.location)
        if not (cheapest and safest) or cheapest is safest:
            return None
        return cheapest if route.steps == safest.steps else safest

    def _swap_last(self, route: Route) -> None:
        self._legs.pop()
        self._keep(route)

    def _last_ways(self) -> tuple[Route, ...]:
        if not self.kept:
            return ()
        before = self.kept.before_last_move
        reach = Reach(self.referee, [before]) if before.step else self._legs[0]
        return tuple(reach.next_steps(self.kept.location.hex))

    def _keep(self, route: Route) -> None:
        self._legs.append(Reach(self.referee, [route]))
        self.changed.emit()

    def _begin(self, path: Route | None = None) -> None:
        """Start afresh, and follow an earlier path as far as the unit now can."""
        start = self.start
        stands = start is not None and not self.referee.cannot_stand(start)
        facing = (
            self.facing if isinstance(self.mover, Vehicle) or (start and start.place is Place.CREST) else None
        )
        self._legs = [reach_from(self.referee, start, facing)] if start and stands else []
        for step in [each for each in path.steps if each.moves] if path and self._legs else []:
            ways = [
                way
                for way in self._legs[-1].next_steps(step.to.location.hex)
                if way.location == step.to.location and self.allows(way)
            ]
            if not ways:
                break
            same = max(ways, key=lambda way: way.steps[-1].ruling.way == step.ruling.way)
            self._legs.append(Reach(self.referee, [same]))
        self.changed.emit()
