"""Works ahead while the window is idle, so that a click has less to wait for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

from kakazu_gt.board import Board
from kakazu_gt.game.location import Location
from kakazu_gt.game.movers import Vehicle
from kakazu_gt.game.units import VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.lines import course
from kakazu_gt.rules.movement import referee_for
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.route import Gear
from kakazu_gt.rules.sight.sight import sight
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.referee_tabs import RefereeTabs

_SECONDS_A_TURN = 0.003
_MOST_HEXES, _MOST_POSITIONS = 2000, 13_000
_FURTHEST = 36, 24  # columns and rows: every line on KR or GT
_NEAR = 3  # hexes
_AFTER_MS = 150  # The frame in hand comes first.


class Precompute(QObject):
    def __init__(self, planner: MovePlanner, tabs: RefereeTabs) -> None:
        super().__init__(planner)
        self._planner, self._tabs = planner, tabs
        self._subjects: Sequence[Referee | Board] = []
        self._area: frozenset[Hex] = frozenset()
        self._left: Iterator[object] = iter(())
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._work)
        planner.changed.connect(self._set)
        tabs.currentChanged.connect(self._set)
        self._set()

    def _set(self) -> None:
        subjects = [self._planner.board] if self._tabs.sighting else self._referees()
        area = frozenset() if self._planner.imagining else self._near_vehicles()
        if (subjects, area) != (self._subjects, self._area):
            self._subjects, self._area = subjects, area
            self._left = chain.from_iterable(
                _lines(s) if isinstance(s, Board) else _steps(s, area) for s in subjects
            )
            self.timer.start(_AFTER_MS)

    def _referees(self) -> list[Referee | Board]:
        """In a game, those of its commonest vehicles: Infantry is quick enough without."""
        planner, view = self._planner, self._planner.session.view
        if planner.imagining:
            return [referee_for(planner.board, planner.mover, view.house)]
        types = Counter(each.type for each in view.counters if isinstance(each.type, VehicleType))
        movers = (Vehicle(type, night=view.night) for type, _ in types.most_common(2))
        return [referee_for(planner.board, mover, view.house) for mover in movers]

    def _near_vehicles(self) -> frozenset[Hex]:
        """The steps of the whole map would take 15 MB for each kind of vehicle in a game."""
        view = self._planner.session.view
        hexes = {each.hex for each in view.counters if each.is_vehicle}
        for _ in range(_NEAR):
            hexes |= {near for hex in hexes for near in hex.neighbours()}
        return frozenset(hex for hex in hexes if hex in view.board.grid)

    def _work(self) -> None:
        deadline = perf_counter() + _SECONDS_A_TURN
        self.timer.setInterval(0)
        if all(perf_counter() < deadline for _ in self._left):
            self.timer.stop()


def _steps(referee: Referee, area: frozenset[Hex]) -> Iterator[object]:
    """Steps are listed from every hex of any `area`, or of the map, and then on into Reverse and Bypass."""
    hexes = islice(area or referee.board.grid, _MOST_HEXES)
    positions = [
        start._replace(gear=Gear.FORWARD) for hex in hexes for start in referee.starts(Location(hex))
    ]
    seen = set(positions)
    for position in islice(positions, _MOST_POSITIONS):
        fresh = {step.to for step in referee.promising(position)} - seen
        seen |= fresh
        positions += (each for each in fresh if not area or each.location.hex in area)
        yield position


def _lines(board: Board) -> Iterator[object]:
    """A line is traced once for each offset between its ends, the shortest first."""
    yield sight(board)
    columns, rows = map(min, (len(board.grid.columns), len(board.grid.rows)), _FURTHEST)
    ends = [Hex(*each) for each in product(range(-columns, columns + 1), range(-rows, rows + 1))]
    for end in sorted(ends, key=Hex(0, 0).range_to)[1:]:
        yield course(Hex(0, 0), end).touched
