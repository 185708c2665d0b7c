"""Offboard batteries: what the scenario gives, and how each stands in play (C1, G14.6)."""

from dataclasses import dataclass, replace
from enum import StrEnum

from kakazu_gt.errors import BadInput
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex

LEAST_CALIBRE, MOST_CALIBRE, HIGHEST_LEVEL, MOST_CHITS, MOST_BATTERIES = 60, 249, 9, 15, 9


class Edge(StrEnum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Zigzag(StrEnum):
    NORTH = "north"
    SOUTH = "south"


class MissionType(StrEnum):
    HE = "HE"
    HARASSING = "Harassing Fire"
    BARRAGE = "Barrage"
    SMOKE = "Smoke"
    WP = "WP"


class Stage(StrEnum):
    SR = "SR"
    FFE1 = "FFE:1"
    FFE2 = "FFE:2"
    FFEC = "FFE:C"


@dataclass(frozen=True)
class Battery:
    """A battery is called by radio, unless it is `naval` or has an Offboard Observer in the hex `observer`.

    `black` and `red` replace its side's usual chits. The field names are a game file's keys.
    """

    calibre: int
    smoke: bool = False
    wp: bool = False
    mortars: bool = False  # battalion mortars (C1.22)
    naval: bool = False
    observer: Hex | None = None
    level: int = 0
    edge: Edge | None = None  # its Friendly Board Edge (G11.84)
    black: int | None = None
    red: int | None = None
    registered: tuple[Hex, ...] = ()
    barrage: Zigzag | None = None

    def __post_init__(self) -> None:
        limits = (
            ("calibre", self.calibre, 100 if self.naval else LEAST_CALIBRE, MOST_CALIBRE),
            ("level", self.level, 0, HIGHEST_LEVEL),
            ("number of black chits", self.black or 0, 0, MOST_CHITS),
            ("number of red chits", self.red or 0, 0, MOST_CHITS),
        )
        for name, value, least, most in limits:
            if not least <= value <= most:
                raise BadInput(f"This battery's {name} is from {least} to {most}, not {value}.")
        if self.naval and (self.observer or self.registered or self.smoke or self.wp or self.barrage):
            raise BadInput("Naval guns fire only HE, for a Shipboard Observer, unregistered (G14.6, GT11).")

    @property
    def has_radio(self) -> bool:
        return not (self.naval or self.observer)

    def in_public(self) -> "Battery":
        """Pre-Registered hexes, and the lie of a Barrage, are recorded in secret (C1.73, E12.2)."""
        return replace(self, registered=(), barrage=None)


@dataclass(frozen=True)
class BatteryRecord:
    """A record says how a side's battery of this `number` stands. The field names are a game file's keys.

    Its counter, if it has a `stage`, is at `column` and `row`, which may be off the map.
    """

    side: Side
    number: int
    radio: str = ""  # the id of the one radio that reaches it (C1.1)
    contact: str = ""  # the id of the leader who has Radio Contact
    black_drawn: int = 0
    red_drawn: int = 0
    called: bool = False  # in this phase
    stage: Stage | None = None
    column: int = 0
    row: int = 0
    mission: MissionType = MissionType.HE
    area: tuple[Hex, ...] = ()  # the part of its Blast Area that is on the map and can be hit
    accurate: bool = False
    saw_enemy: bool = False  # in or beside its hex, in this Fire Mission (C1.334)

    @property
    def hex(self) -> Hex:
        return Hex(self.column, self.row)

    @property
    def is_harmful(self) -> bool:
        return bool(self.area) and self.mission is not MissionType.SMOKE

    def aimed(self, hex: Hex, mission: MissionType) -> "BatteryRecord":
        return replace(self, column=hex.column, row=hex.row, mission=mission)

    def cleared(self) -> "BatteryRecord":
        """Its counter comes off the map."""
        kept = self.radio, self.contact, self.black_drawn, self.red_drawn, self.called
        return BatteryRecord(self.side, self.number, *kept)

    def in_public(self) -> "BatteryRecord":
        """The enemy knows whether there is contact, but the ids could betray a “?”."""
        return replace(self, radio="", contact="?" if self.contact else "")
