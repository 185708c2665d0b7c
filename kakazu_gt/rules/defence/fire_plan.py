"""What each position sees of the attacker's approach, and what it adds to the others' fire."""

from collections import defaultdict
from collections.abc import Collection
from copy import copy
from math import atan2, cos, sqrt

from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.cave_sites import in_arc
from kakazu_gt.rules.chart import best_tem
from kakazu_gt.rules.defence.approach import Traffic
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.sight.covered_arcs import in_front
from kakazu_gt.rules.sight.sight import sight

RIFLE_RANGE = 4
LONGEST_RANGE = 10  # Nothing further off is weighed, to save time.
_AT_LONG_RANGE = 0.4  # A hex beyond Normal Range counts for this share.
_HEXES_WEIGHED, _FRONT_WEIGHED = 110, 12


class FirePlan:
    """A plan grows as positions are added to it. The enemy comes from the `front`."""

    def __init__(self, game: Situation, traffic: Traffic, front: Collection[Hex]) -> None:
        self.traffic, self.front, self._board = traffic, front, board_of(game)
        busiest = sorted(traffic, key=lambda hex: -traffic[hex])[:_HEXES_WEIGHED]
        self._targets = {hex: traffic[hex] / (1 + best_tem(self._board.terrain[hex]) / 3) for hex in busiest}
        self._fields: dict[Location, list[Hex]] = {}
        self._exposed: dict[Hex, bool] = {}
        self._bearings: dict[Hex, list[float]] = defaultdict(list)

    def blank(self) -> "FirePlan":
        """A blank plan is against the same approach, and has no positions yet."""
        blank = copy(self)
        blank._bearings = defaultdict(list)
        return blank

    def field(self, post: Location) -> list[Hex]:
        """A position's field is what it sees of the approach. A pillbox is given with its facing."""
        if post.place is Place.PILLBOX:
            return [hex for hex in self.field(Location(post.hex)) if in_front(post, hex)]
        if post not in self._fields:
            judge = sight(self._board)
            self._fields[post] = [
                hex
                for hex in self._targets
                if 0 < hex.range_to(post.hex) <= LONGEST_RANGE
                and (post.place is not Place.CAVE or in_arc(self._board, post, hex.centre))
                and judge.line(post, Location(hex), in_full=False).likely_clear
            ]
        return self._fields[post]

    def worth(self, post: Location, reach: int = RIFLE_RANGE) -> float:
        """A hex that is already under fire counts for less, unless the new fire would cross the old."""
        value = 0.0
        for hex in self.field(post):
            bearing = _bearing(hex, post.hex)
            overlap = sum(0.2 + max(cos(bearing - other), 0) ** 4 for other in self._bearings[hex])
            range = hex.range_to(post.hex)
            if range <= 2 * reach:
                value += self._targets[hex] * (1 if range <= reach else _AT_LONG_RANGE) / (1 + overlap)
        return value

    def add(self, post: Location) -> None:
        for hex in self.field(post):
            self._bearings[hex].append(_bearing(hex, post.hex))

    def covers(self, hex: Hex) -> bool:
        return bool(self._bearings[hex])

    def best_targets(self, post: Location) -> list[Hex]:
        """The busiest hexes come first, though one that is very near is reached too late."""
        return sorted(
            self.field(post), key=lambda hex: -self._targets[hex] * min(hex.range_to(post.hex), RIFLE_RANGE)
        )

    def to_front(self, hex: Hex) -> int:
        return min(map(hex.range_to, self.front), default=0)

    def is_exposed(self, hex: Hex) -> bool:
        """The enemy could fire on such a hex from the nearest part of the front, without a move."""
        if hex not in self._exposed:
            judge, nearest = sight(self._board), sorted(sorted(self.front), key=hex.range_to)[:_FRONT_WEIGHED]
            self._exposed[hex] = any(
                judge.line(Location(each), Location(hex), in_full=False).likely_clear
                for each in nearest
                if 0 < hex.range_to(each) <= LONGEST_RANGE
            )
        return self._exposed[hex]

    def faces_the_front(self, cave: Location) -> bool:
        return self.to_front(cave.ahead) < self.to_front(cave.hex)

    def on_reverse_slope(self, cave: Location) -> bool:
        return self.to_front(cave.ahead) > self.to_front(cave.hex)


def _bearing(origin: Hex, to: Hex) -> float:
    return atan2(sqrt(3) * (to.centre[1] - origin.centre[1]), to.centre[0] - origin.centre[0])
