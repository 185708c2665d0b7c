"""A game at one moment. It never changes: an action gives a new one."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from kakazu_gt.board import Board
from kakazu_gt.game.counters import Counter, Side
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.hexgrid import Hex

MOST_COUNTERS = 5000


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


class Cave(NamedTuple):
    """`facing` is the hexside that its arrow crosses."""

    hex: Hex
    facing: int
    mortar: bool = False
    hidden: bool = True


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
    """

    map: str
    board: Board = field(compare=False, repr=False)
    name: str = ""
    view: Side | None = None
    house: HouseRules = field(default_factory=HouseRules)
    night: bool = False
    complexes: tuple[str, ...] = ()
    caves: tuple[Cave, ...] = ()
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

    @cached_property
    def stacks(self) -> dict[Hex, list[Counter]]:
        stacks: dict[Hex, list[Counter]] = {}
        for counter in self.counters:
            stacks.setdefault(counter.hex, []).append(counter)
        return stacks

    def changed(self, counters: Mapping[int, Counter | None]) -> "Game":
        """With the counters at these places in the list replaced, or removed."""
        kept = (counters.get(id, counter) for id, counter in enumerate(self.counters))
        return replace(self, counters=tuple(each for each in kept if each))

    def added(self, *counters: Counter) -> "Game":
        return replace(
            self, counters=tuple(sorted((*self.counters, *counters), key=lambda each: each.is_marker))
        )

    def noted(self, entry: Entry | str) -> "Game":
        return replace(self, log=(*self.log, Entry(entry) if isinstance(entry, str) else entry))
