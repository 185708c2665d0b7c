"""The data that painters are given. Nothing here knows a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex, Hexside
from kakazu_gt.overlays.faces import RED, Fan, Livery, Spread, Tray


class Pattern(Enum):
    """A pattern is lines at these angles, so that overlays differ in grey too."""

    PLAIN = ()
    RISING = (45,)
    FALLING = (135,)
    LEVEL = (0,)
    UPRIGHT = (90,)
    CROSSED = (45, 135)
    SQUARED = (0, 90)


class Border(Enum):
    """A border's form tells what a region is, with no help from colour.

    Terrain has a `LINE`, a zone is `DASHED`, and a complex that is not in play is `DOTTED`. The rest are
    the trims of complexes.
    """

    LINE = auto()
    DASHED = auto()
    DOTTED = auto()
    TEETH = auto()
    BEADS = auto()
    COMB = auto()
    BLOCKS = auto()
    RAIL = auto()
    LOOPS = auto()
    SLANTS = auto()
    TEES = auto()

    @property
    def is_trim(self) -> bool:
        return self not in (Border.LINE, Border.DASHED, Border.DOTTED)


class Spot(Enum):
    """A spot says where in its hex a small text goes."""

    TOP = auto()
    UNDER_TOP = auto()
    LEFT = auto()
    RIGHT = auto()


@dataclass(frozen=True, eq=False)
class Layer:
    """A layer is one switch's worth of marks: a region, hexsides, small texts and captions.

    `group` heads it in the list of layers, and may switch all its members on the command line.
    The `pattern` and `border` are those of its region or its arrows. A region that `dims` is veiled.
    A `pinned` caption is where a designer put it.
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
    arrows: tuple[tuple[Hex, ...], ...] = ()
    border: Border = Border.LINE
    dims: bool = False
    pinned: bool = False
    is_grid: bool = False
    on_at_first: bool = False


class Tint(Enum):
    """A tint has a legend, a colour, and so many corners to the badge that holds its text."""

    NORMAL = "Normal", "#ffffff", 0
    DOUBLE_TIME = "Double Time", "#ffc933", 4
    DIFFICULT_TERRAIN = "Becomes CX", "#ffc933", 4
    MINIMUM_MOVE = "Minimum Move", "#d7a1ff", 6
    CLIMBING = "Climb or Swim", "#7fe0d4", 8
    THIS_TURN = "Out this turn", "#8be28b", 6
    NEXT_TURN = "Out next turn", "#9fc9ff", 8
    AIMED = "Aim point", "#ff9d8f", 6
    IMMUNE = "Reverse Slope", "#c9ced6", 0
    BLAST = "Blast", "#ffd9b0", 0
    CLEAR = "Clear", "#ffffff", 0
    HINDERED = "Hindered", "#cfe6ff", 0
    CLOSE = "Close call", "#ffb35c", 0
    TARGET = "Target", RED, 0
    LEGAL = "Allowed", "#11803b", 0

    def __init__(self, title: str, colour: str, corners: int) -> None:
        self.title, self.colour, self.corners = title, colour, corners


class Shade(NamedTuple):
    """A shade fills one hex. A `chance` below 1 hatches it, and `aside` is a smaller line under its `text`.

    A `veiled` hex shows its figure, but stays as dark as those with no shade. A `wash` colours it.
    """

    tint: Tint
    text: str
    aside: str = ""
    chance: float = 1.0
    veiled: bool = False
    wash: str = ""


class Waypoint(NamedTuple):
    """A waypoint is a point of a drawn path, on the hex lattice. `risky` marks a dice check there.

    It is `covered` if a Known enemy could fire on it.
    """

    at: tuple[float, float]
    risky: bool = False
    covered: bool = False


class PathKind(Enum):
    POINTED = auto()
    KEPT = auto()
    REFUSED = auto()
    ALTERNATIVE = auto()  # the safest beside the cheapest, or the reverse


class Path(NamedTuple):
    points: tuple[Waypoint, ...]
    kind: PathKind


class Token(NamedTuple):
    """A token stands for the imagined unit. `towards` is a lattice point that it faces."""

    at: tuple[float, float]
    text: str
    towards: tuple[float, float] | None = None


class Effect(Enum):
    """An effect is what a thread, or a hex on it, comes to. It has a legend and a colour."""

    CLEAR = "Clear", "#11803b"
    HINDERS = "Hinders", "#1766c9"
    CLOSE = "Close call", "#d97a00"
    BLOCKS = "Blocks", RED

    def __init__(self, title: str, colour: str) -> None:
        self.title, self.colour = title, colour


class Thread(NamedTuple):
    """A thread is a line of sight to draw, with the hexes that matter to it, and any `figure` for its end."""

    start: Hex
    end: Hex
    effect: Effect
    lit: Mapping[Hex, Effect]
    figure: Shade | None = None


class Arc(NamedTuple):
    """An arc is a cave's hexside, with its Covered Arc drawn out so many hexes."""

    hex: Hex
    side: int
    reach: int


class WeaponAim(NamedTuple):
    """A picked weapon may have a Covered Arc about the corner that it faces, and a Bore Sighted hex."""

    hex: Hex
    facing: int | None
    bore_sighted: Hex | None = None


class Flag(NamedTuple):
    """A flag flies in a hex that counts towards victory, in the colour of the side that Controls it."""

    hex: Hex
    livery: Livery


class Trail(NamedTuple):
    """A trail runs through the hexes of a move, or from a firer to its target."""

    hexes: tuple[Hex, ...]
    shot: bool


@dataclass(frozen=True)
class Marks:
    """Marks are what changes as the pointer moves. `figures` are the hexes whose shade a path runs over."""

    selected: Hex | None = None
    pointed: Hex | None = None
    token: Token | None = None
    paths: tuple[Path, ...] = ()
    figures: tuple[Hex, ...] = ()
    thread: Thread | None = None
    fan: Fan | None = None
    arcs: tuple[Arc, ...] = ()
    brushed: tuple[Hex, ...] = ()
    asked_about: tuple[Hex, ...] = ()
    aims: tuple[WeaponAim, ...] = ()
    flags: tuple[Flag, ...] = ()
    trails: tuple[Trail, ...] = ()
    blast_area: tuple[Hex, ...] = ()


class Stretch(NamedTuple):
    """A stretch is one hex of the side view.

    It spans `begins` to `ends`, as shares of the way from the viewer.

    `standing` is what the line meets there, with its height and whether it surely does;
    `barrier` is a wall or hedge on the way out of it.
    """

    hex: Hex
    begins: float
    ends: float
    level: int
    water: bool
    standing: tuple[tuple[Terrain, float, bool], ...]
    barrier: Feature | None
    blind: bool


class SideView(NamedTuple):
    """A thread is seen from the side, with the viewer on the left. `levels` are those of the two units."""

    stretches: list[Stretch]
    levels: tuple[int, int]
    effect: Effect
    lit: Mapping[Hex, Effect]


KeyEntry = Layer | Terrain | Feature | int  # An int is a level.


class Sheet(NamedTuple):
    """A sheet is all that an exported picture holds."""

    board: Board
    area: frozenset[Hex]
    layers: list[Layer]
    spreads: Mapping[Hex, Spread]
    title: str
    key: list[tuple[str, KeyEntry]]
    trays: tuple[Tray, ...] = ()
