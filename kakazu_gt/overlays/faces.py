"""What the painters are given to draw counters, caves and the marks of fire, as plain data."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex

LABEL_LETTERS = 22  # on one line
RED, GREY = "#c81e1e", "#3f4650"


class Livery(Enum):
    """A livery is a counter's background colour."""

    ARMY = "#b9cc6e"
    MARINES = "#8fc9a0"
    JAPANESE = "#ffd94d"
    FORTIFICATION = "#e3cfa8"
    PLAIN = "#f4f4f0"

    @classmethod
    def of(cls, side: Side | None) -> "Livery":
        return cls.JAPANESE if side is Side.JAPANESE else cls.ARMY


class Tag(NamedTuple):
    """A tag is worded `short` where room is tight. A `hollow` one is white, to tell it apart in grey."""

    text: str
    colour: str
    short: str = ""
    hollow: bool = False


class Weapon(NamedTuple):
    """A carried weapon has the tag of any fire marker that it bears."""

    name: str
    fired: Tag | None = None
    malfunctioned: bool = False


class Face(NamedTuple):
    """A face is how one counter looks.

    `emblem` names its picture, turned to any `facing`. `text` runs along the foot, `grade` sits top right.
    `letter` sits top left. `underlined` are places among the figures of a strength, and `smoke` its exponent.
    A `broken` face has its broken morale as its text. `turret` is a facing that is not the hull's, and `cave`
    the hexside of the cave that the counter is in.
    """

    livery: Livery
    emblem: str
    text: str
    grade: str = ""
    underlined: tuple[int, ...] = ()
    smoke: int = 0
    facing: int | None = None
    turret: int | None = None
    striped: bool = False
    broken: bool = False
    berserk: bool = False
    hidden: bool = False
    leader: bool = False
    cave: int | None = None
    aboard: bool = False
    load: tuple[Weapon, ...] = ()
    letter: str = ""
    tags: tuple[Tag, ...] = ()


class Pile(NamedTuple):
    """A pile is a hex's counters: one `head`, and above it a strip for each other, from the top down.

    `at` is from the hex's centre, in hex heights.
    """

    head: Face
    strips: tuple[Face, ...] = ()
    at: tuple[float, float] = (0, 0)


class Entry(NamedTuple):
    """An entry tells all about one counter."""

    face: Face
    title: str
    state: str


class CaveMark(NamedTuple):
    """One mark stands for all the caves on a hexside. `titles` describes each of them."""

    side: int
    text: str
    hidden: bool
    eliminated: bool
    titles: tuple[str, ...] = ()


class Acquisition(NamedTuple):
    """A hex is acquired at -1 or -2 by the vehicle, or the weapon's crew, with this letter."""

    drm: int
    letter: str = ""


class Label(NamedTuple):
    """A label is written in `hex`, which may be beside the one that it names."""

    text: str
    hex: Hex


class LaneMark(NamedTuple):
    """A Fire Lane of so much FP crosses a hex, coming from the hex `origin`."""

    origin: Hex
    fp: int


class Blast(NamedTuple):
    """A hex may be `shelled`, with these `edges` on the rim of the Blast Area, and may hold the `counter`."""

    counter: str = ""
    shelled: bool = False
    edges: tuple[int, ...] = ()
    planned: bool = False  # It is only a Pre-Registered hex.


@dataclass(frozen=True)
class Spread:
    """A spread is all that lies in one hex. `trails` are pairs of hexsides, and `tunnels` their far ends."""

    pile: Pile | None = None
    entries: tuple[Entry, ...] = ()
    trails: tuple[tuple[int, ...], ...] = ()
    label: Label | None = None
    smoky: bool = False
    caves: tuple[CaveMark, ...] = ()
    tunnels: tuple[Hex, ...] = ()
    residual_fp: int = 0
    blasts: tuple[Blast, ...] = ()
    lanes: tuple[LaneMark, ...] = ()
    acquisitions: tuple[Acquisition, ...] = ()


class Tray(NamedTuple):
    """A tray holds the counters in a complex, whose Location is filed under `hex`."""

    title: str
    colour: str
    hex: Hex
    ids: tuple[CounterId, ...]
    entries: tuple[Entry, ...]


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
