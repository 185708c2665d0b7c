"""The zones and arrows that a scenario designer adds to a map."""

from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from kakazu_gt.errors import BadInput
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Grid, Hex, hex_list
from kakazu_gt.hexgrid.naming import Naming

MOST_BENDS = 20


class ZoneKind(StrEnum):
    PLAY = "play"
    SETUP = "setup"
    ENTRY = "entry"
    VICTORY = "victory"
    EXIT = "exit"


class Zone(NamedTuple):
    """`caption` is where the designer has put its title.

    `typed` is how its hexes were written, if in GT's numbers. `with_hexes` keeps the two in step.
    """

    kind: ZoneKind
    hexes: frozenset[Hex] = frozenset()
    name: str = ""
    side: Side | None = None
    caption: Hex | None = None
    typed: str = ""

    def with_hexes(self, hexes: frozenset[Hex], grid: Grid) -> "Zone":
        """A zone that was typed in GT's numbers goes on being written in them."""
        if hexes == self.hexes:
            return self
        typed = Naming(grid, by_number=True).respelt(hex_list(hexes)) if self.typed else ""
        return self._replace(hexes=hexes, typed=typed)

    @property
    def title(self) -> str:
        return self.name or (f"{self.side} {self.kind}" if self.side else f"{self.kind} area").capitalize()


class Arrow(NamedTuple):
    """An arrow bends through the hexes `via`."""

    start: Hex
    end: Hex
    side: Side | None = None
    via: tuple[Hex, ...] = ()

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return self.start, *self.via, self.end

    def check(self) -> None:
        if self.start == self.end:
            raise BadInput("An arrow needs two different hexes.")
        if any(one == other for one, other in pairwise(self.hexes)):
            raise BadInput("An arrow cannot go through one hex twice running.")
        if len(self.via) > MOST_BENDS:
            raise BadInput(f"An arrow has {MOST_BENDS} bends at most.")
