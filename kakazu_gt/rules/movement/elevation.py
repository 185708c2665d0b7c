"""Going up and down across one hexside (B10.4, B10.5)."""

from functools import lru_cache
from typing import NamedTuple

from kakazu_gt.board import Feature
from kakazu_gt.rules import readings
from kakazu_gt.rules.ground import Crossing
from kakazu_gt.rules.ruling import Note, Term, term


class Slope(NamedTuple):
    """A slope has the levels entered, in order, as +1 or -1.

    `hill` is the change of base level that counts.
    """

    changes: tuple[int, ...]
    hill: int

    @property
    def abrupt(self) -> bool:
        return len(self.changes) > 1

    @property
    def rises(self) -> bool:
        """Only the last level pays for terrain, so only it can double."""
        return self.changes[-1:] == (1,)

    def intermediate(self, up: int, down: int) -> list[Term]:
        """Every level but the last has a cost of its own (B10.51)."""
        return [
            term(up, "Abrupt: up an intermediate level", "B10.51")
            if change > 0
            else term(down, "Abrupt: down an intermediate level", "B10.51")
            for change in self.changes[:-1]
        ]


@lru_cache(maxsize=8)  # One step asks several times.
def slope(crossing: Crossing) -> Slope:
    origin, to = crossing.origin, crossing.to
    hill = crossing.rise + _slight_beach(crossing)
    dip = Feature.DIP in crossing.features
    over_rim = [] if crossing.along_gully else [0, *([min(0, hill) - 1] if dip else []), hill]
    level, changes = -origin.depth, []
    for next_level in [*over_rim, hill - to.depth]:
        changes += [1 if next_level > level else -1] * abs(next_level - level)
        level = next_level
    return Slope(tuple(changes), hill)


def shore_notes(crossing: Crossing) -> tuple[Note, ...]:
    if _slight_beach(crossing):
        return (Note("A Slight beach counts as level 0 for this step", "G13.21", readings.SLIGHT_BEACH),)
    return ()


def _slight_beach(crossing: Crossing) -> int:
    """Across its inland edge, a Slight beach is a level higher than it lies (G13.21)."""
    origin, to = crossing.origin, crossing.to
    if origin.inland and to.sand:
        return 1
    return -1 if origin.sand and to.inland else 0
