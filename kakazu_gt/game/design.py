"""What a scenario designer adds to a map, and how its picture is made."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex


class ZoneKind(StrEnum):
    PLAY = "play"
    SETUP = "setup"
    ENTRY = "entry"
    VICTORY = "victory"
    EXIT = "exit"


class Zone(NamedTuple):
    kind: ZoneKind
    hexes: frozenset[Hex] = frozenset()
    name: str = ""
    side: Side | None = None

    @property
    def title(self) -> str:
        return self.name or (f"{self.side} {self.kind}" if self.side else f"{self.kind} area").capitalize()


class Arrow(NamedTuple):
    start: Hex
    end: Hex
    side: Side | None = None


class Fit(NamedTuple):
    """A fit maps the lattice to a board image: x = a·across + c·down + e, y = b·across + d·down + f."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float


PUBLIC = "public"  # The view that has only what both sides know.


@dataclass(frozen=True)
class Layout:
    """The field names are a game file's keys.

    An empty `area` is the play area, and an empty `side` the saved view. `width` is in millimetres; at 0 a
    hex is 15. `board` is an image to lie under the overlays, `art` percent strong.
    """

    area: str = ""
    layers: tuple[str, ...] = ("default",)
    side: str = ""
    width: float = 0
    dpi: int = 150
    title: bool = False
    legend: bool = False
    north: bool = False
    grey: bool = False
    board: str = ""
    fit: Fit | None = None
    art: int = 100
    counters: bool = True
    zones: bool = True
    arrows: bool = True
