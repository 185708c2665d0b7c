"""Counters as the painters are given them."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex


class Livery(Enum):
    ARMY = "#b9cc6e"
    MARINES = "#8fc9a0"
    JAPANESE = "#ffd94d"
    WORKS = "#e3cfa8"
    PLAIN = "#f4f4f0"

    @classmethod
    def of(cls, side: Side | None) -> "Livery":
        return cls.JAPANESE if side is Side.JAPANESE else cls.ARMY


class Tag(NamedTuple):
    text: str
    colour: str


class Face(NamedTuple):
    """`emblem` names its picture, turned to any `facing`. `text` runs along the foot, `grade` sits top right.

    `letter` sits top left. `underlined` are places among the figures of a strength, and `smoke` its exponent.
    """

    livery: Livery
    emblem: str
    text: str
    grade: str = ""
    underlined: tuple[int, ...] = ()
    smoke: int = 0
    facing: int | None = None
    striped: bool = False
    broken: bool = False
    hidden: bool = False
    load: str = ""
    letter: str = ""
    tags: tuple[Tag, ...] = ()


class Pile(NamedTuple):
    """A pile has its faces from the bottom up.

    `at` is from the hex's centre, in hex heights, and `size` is 1 at full size.
    """

    faces: tuple[Face, ...]
    at: tuple[float, float] = (0, 0)
    size: float = 1


class CaveMark(NamedTuple):
    """One mark stands for all the caves on a hexside."""

    side: int
    text: str
    hidden: bool
    eliminated: bool


@dataclass
class Spread:
    """A spread is all that lies in one hex. `trails` are pairs of hexsides, and `tunnels` their far ends."""

    piles: list[Pile] = field(default_factory=list)
    trails: list[tuple[int, ...]] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    smoky: bool = False
    caves: list[CaveMark] = field(default_factory=list)
    tunnels: list[Hex] = field(default_factory=list)


class Fan(NamedTuple):
    """A fan lays a hex's counters side by side, and has the numbers of those picked."""

    hex: Hex
    faces: tuple[Face, ...]
    picked: frozenset[int]


class Chamber(NamedTuple):
    """A chamber is a complex in the diagram, at a lattice point."""

    name: str
    at: tuple[int, int]
    colour: str
    in_play: bool


class Diagram(NamedTuple):
    """Each link has two chambers' numbers, and whether it is a tunnel."""

    chambers: list[Chamber]
    links: list[tuple[int, int, bool]]
