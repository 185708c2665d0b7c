"""What Defensive First Fire leaves on the map until the Movement Phase ends (A8.2, A9.22)."""

from typing import NamedTuple

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import Hex


class Residual(NamedTuple):
    at: Location
    fp: int


class FireLane(NamedTuple):
    """A MG in hex `origin` sweeps these hexes with so much Residual FP."""

    origin: Hex
    fp: int
    hexes: tuple[Hex, ...]
    weapon: CounterId = ""  # A side that cannot see the MG is not told which it is.

    def fp_in(self, hex: Hex) -> int:
        """Point Blank Fire doubles it in the adjacent hex."""
        if hex not in self.hexes:
            return 0
        return 2 * self.fp if self.origin.range_to(hex) == 1 else self.fp
