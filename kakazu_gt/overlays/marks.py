"""The data that painters are given. Nothing here knows a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from kakazu_gt.hexgrid import Hex, Hexside


class Pattern(Enum):
    """Lines at these angles, so that overlays differ in grey too."""

    PLAIN = ()
    RISING = (45,)
    FALLING = (135,)
    LEVEL = (0,)
    UPRIGHT = (90,)
    CROSSED = (45, 135)
    SQUARED = (0, 90)


class Spot(Enum):
    """Where in its hex a small text goes."""

    TOP = auto()
    FOOT = auto()
    LEFT = auto()
    RIGHT = auto()


@dataclass(frozen=True, eq=False)
class Layer:
    """One switch's worth of marks: a region, hexsides, small texts and captions.

    `group` heads it in the list of layers, and may switch all its members on the command line.
    A region that is `rim_only` is left clear inside, so that its terrain stays readable.
    """

    id: str
    title: str
    group: str
    colour: str = "#202020"
    pattern: Pattern = Pattern.PLAIN
    hexes: frozenset[Hex] = frozenset()
    hexsides: frozenset[Hexside] = frozenset()
    texts: Mapping[Hex, str] = field(default_factory=dict)
    spot: Spot = Spot.TOP
    captions: Mapping[Hex, str] = field(default_factory=dict)
    rim_only: bool = False
    is_grid: bool = False
    on_at_first: bool = False


class Tint(Enum):
    """A way of shading a hex: its legend, its colour, and the corners of the badge that holds its text."""

    NORMAL = "Normal", "#ffffff", 0
    DOUBLE_TIME = "Double Time", "#ffc933", 4
    DIFFICULT_TERRAIN = "Becomes CX", "#ffc933", 4
    MINIMUM_MOVE = "Minimum Move", "#d7a1ff", 6

    def __init__(self, title: str, colour: str, corners: int) -> None:
        self.title, self.colour, self.corners = title, colour, corners


class Shade(NamedTuple):
    """How one hex is shaded. `risky` hatches it; `aside` is a smaller line under its `text`."""

    tint: Tint
    text: str
    aside: str = ""
    risky: bool = False


class Waypoint(NamedTuple):
    """A point of a drawn path, on the hex lattice. `risky` marks a dice check there."""

    at: tuple[float, float]
    risky: bool = False


class Path(NamedTuple):
    """A path to draw. One that is `kept` was clicked out; one that is `refused` is beyond the unit."""

    points: tuple[Waypoint, ...]
    kept: bool = False
    refused: bool = False


class Token(NamedTuple):
    """The imagined unit. `towards` is a lattice point that it faces."""

    at: tuple[float, float]
    text: str
    towards: tuple[float, float] | None = None
