"""The players' own rulings on close lines of sight."""

from typing import NamedTuple

from kakazu_gt.hexgrid import Hex


class SightCall(NamedTuple):
    """A call settles the line between two hexes' dots, at these levels, in either direction.

    It names no Location, so it gives away no cave, and it holds for any that shares the line.
    """

    one: Hex
    level: int
    other: Hex
    other_level: int
    clear: bool

    @property
    def ends(self) -> frozenset[tuple[Hex, int]]:
        return frozenset({(self.one, self.level), (self.other, self.other_level)})
