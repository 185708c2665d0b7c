"""A game at one moment. It never changes: an action gives a new one."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from kakazu_gt.board import Board
from kakazu_gt.board.corrections import Fix, corrected
from kakazu_gt.errors import BadInput
from kakazu_gt.game.card import Card
from kakazu_gt.game.caves import Cave, Tunnel
from kakazu_gt.game.counters import Counter, with_boat_numbers
from kakazu_gt.game.design import Arrow, Layout, Zone
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex

MOST_COUNTERS, MOST_ZONES = 5000, 200


class Phase(StrEnum):
    """In order (A3)."""

    RALLY = "rally"
    PREP_FIRE = "prep_fire"
    MOVEMENT = "movement"
    DEFENSIVE_FIRE = "defensive_fire"
    ADVANCING_FIRE = "advancing_fire"
    ROUT = "rout"
    ADVANCE = "advance"
    CLOSE_COMBAT = "close_combat"

    @property
    def words(self) -> str:
        return self.replace("_", " ").title() + " Phase"

    @property
    def short(self) -> str:
        return ("RPh", "PFPh", "MPh", "DFPh", "AFPh", "RtPh", "APh", "CCPh")[list(Phase).index(self)]


class Entry(NamedTuple):
    """A line of the log. If it is `secret` to a side, the other reads `public`, or nothing."""

    text: str
    secret: Side | None = None
    public: str = ""
    heading: bool = False


@dataclass(frozen=True)
class Game:
    """`map` is 'KR', 'GT' or a file's full path. `turn` is 0 until play begins; `player` is the ATTACKER.

    `view` is the side last looked through, or None for the umpire. Markers are listed after all else.
    With `alerts`, a move pauses when a hidden position could fire on it.
    """

    map: str
    board: Board = field(compare=False, repr=False)
    name: str = ""
    view: Side | None = None
    house: HouseRules = field(default_factory=HouseRules)
    night: bool = False
    complexes: tuple[str, ...] = ()
    caves: tuple[Cave, ...] = ()
    tunnels: tuple[Tunnel, ...] = ()
    alerts: bool = False
    zones: tuple[Zone, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    layout: Layout = field(default_factory=Layout)
    corrections: tuple[Fix, ...] = ()
    uncorrected: Board | None = field(default=None, compare=False, repr=False)
    card: Card = field(default_factory=Card)
    counters: tuple[Counter, ...] = ()
    turn: int = 0
    first: Side = Side.AMERICAN
    player: Side = Side.AMERICAN
    phase: Phase = Phase.RALLY
    seed: int = 0
    rolls: int = 0
    log: tuple[Entry, ...] = ()

    @property
    def moment(self) -> str:
        return f"Turn {self.turn}, {self.player.capitalize()} {self.phase.words}" if self.turn else "Setup"

    @property
    def base(self) -> Board:
        """The board without this game's corrections."""
        return self.uncorrected or self.board

    def with_corrections(self, fixes: tuple[Fix, ...], base: Board | None = None) -> "Game":
        base = base or self.base
        return replace(self, corrections=fixes, uncorrected=base, board=corrected(base, fixes))

    @cached_property
    def stacks(self) -> dict[Hex, list[Counter]]:
        stacks: dict[Hex, list[Counter]] = {}
        for counter in self.counters:
            stacks.setdefault(counter.hex, []).append(counter)
        return stacks

    def changed(self, counters: Mapping[int, Counter | None]) -> "Game":
        """With the counters at these places in the list replaced, or removed.

        Passengers keep with their craft, and are left in its hex if it goes.
        """
        kept = [each for id, counter in enumerate(self.counters) if (each := counters.get(id, counter))]
        if any(self.counters[id].is_carrier for id in counters):
            boats = {each.boat: Location(each.hex, Place.ABOARD) for each in kept if each.is_carrier}
            kept = [
                each.at(boats.get(each.boat, Location(each.hex)))
                if each.location.place is Place.ABOARD
                else each
                for each in kept
            ]
        return replace(self, counters=tuple(kept))

    def added(self, *counters: Counter) -> "Game":
        """A new carrier is given a number."""
        if len(self.counters) + len(counters) > MOST_COUNTERS:
            raise BadInput(f"A game holds {MOST_COUNTERS:,} counters at most.")
        numbered = with_boat_numbers(counters, self.counters)
        return replace(
            self, counters=tuple(sorted((*self.counters, *numbered), key=lambda each: each.is_marker))
        )

    def cave_at(self, location: Location) -> Cave | None:
        return next((cave for cave in self.caves if cave.location == location), None)

    def with_caves(self, caves: Iterable[Cave]) -> "Game":
        """Those on a hexside are numbered afresh, the revealed first, so that a number gives none away."""
        ordered = sorted(caves, key=lambda cave: (cave.hex, cave.mouth.side, cave.hidden, cave.mouth.number))
        numbered = [
            cave._replace(mouth=cave.mouth._replace(number=number))
            for _, beside in groupby(ordered, lambda cave: (cave.hex, cave.mouth.side))
            for number, cave in enumerate(beside)
        ]
        moved = {old.location: new.location for old, new in zip(ordered, numbered, strict=True) if old != new}
        counters = (
            each.at(moved[each.location]) if each.location in moved else each for each in self.counters
        )
        return replace(self, caves=tuple(numbered), counters=tuple(counters))

    def noted(self, entry: Entry | str) -> "Game":
        return replace(self, log=(*self.log, Entry(entry) if isinstance(entry, str) else entry))
