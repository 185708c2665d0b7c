"""Kinds of unit, and a unit about to move."""

import re
from dataclasses import dataclass
from enum import StrEnum

from kakazu_gt.errors import BadInput

MOST_MP = 60
CUSTOM = "custom"  # the id of the vehicle type whose values the player sets


class Size(StrEnum):
    SQUAD = "squad"
    HALF_SQUAD = "half-squad"
    CREW = "crew"
    LEADER = "leader"
    HERO = "hero"


class Inexperience(StrEnum):
    GREEN = "green"
    CONSCRIPT = "conscript"


class Drive(StrEnum):
    """Which column of the Terrain Chart a vehicle pays."""

    TRACKED = "fully tracked"
    HALFTRACK = "halftrack"
    ARMORED_CAR = "armored car"
    TRUCK = "truck"
    LANDING_CRAFT = "landing craft"


class GroundPressure(StrEnum):
    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


class Pace(StrEnum):
    """The kind of move that Infantry declares."""

    NORMAL = "Movement Phase"
    ASSAULT = "Assault Movement"
    ADVANCE = "Advance Phase"
    ROUT = "rout"
    LOW_CRAWL = "Low Crawl"


@dataclass(frozen=True, kw_only=True)
class UnitType:
    """`group` heads it in lists; `special_rules` name the unit; `recalled` lists unchecked values."""

    id: str
    name: str
    group: str
    special_rules: tuple[str, ...] = ()
    recalled: str = ""

    @property
    def label(self) -> str:
        return self.name


@dataclass(frozen=True, kw_only=True)
class InfantryType(UnitType):
    """`strength` is as on the counter, '4-4-7'; `smoke` is its exponent."""

    size: Size
    inexperience: Inexperience | None = None
    strength: str = ""
    smoke: int = 0
    reduced: str = ""
    underlined: tuple[str, ...] = ()

    @property
    def label(self) -> str:
        return f"{self.strength} {self.name}".strip()

    @property
    def firepower(self) -> int:
        """With no printed strength, it is taken to be a 4-4-7 or a 2-3-7."""
        return self._printed[0]

    @property
    def normal_range(self) -> int:
        return self._printed[1]

    @property
    def morale(self) -> int:
        if self.size is Size.LEADER:
            return int(re.split("[-+]", self.strength or "8")[0])
        return self._printed[2]

    @property
    def leadership(self) -> int:
        printed = re.search(r"[-+]\d$", self.strength)
        return int(printed[0]) if printed and self.size is Size.LEADER else 0

    @property
    def _printed(self) -> tuple[int, ...]:
        if self.size is Size.LEADER:
            return 0, 0
        usual = {Size.SQUAD: "4-4-7", Size.HERO: "1-4-9"}.get(self.size, "2-3-7")
        return tuple(map(int, (self.strength or usual).split("-")))

    @property
    def is_smc(self) -> bool:
        return self.size in (Size.LEADER, Size.HERO)


@dataclass(frozen=True, kw_only=True)
class VehicleType(UnitType):
    """`water_mp` makes it an amphibian. `heavy` is a truck of four tons or more (F7.31)."""

    drive: Drive
    mp: int
    water_mp: int = 0
    ground_pressure: GroundPressure = GroundPressure.NORMAL
    armored: bool = False
    closed_top: bool = False
    waterproofed: bool = False
    heavy: bool = False
    unreliable: bool = False
    aground_drm: int = 0
    capacity: int = 0
    ramp: bool = False
    vp: int = 0
    pp: int = 0  # as a Passenger (G12.12)

    def __post_init__(self) -> None:
        if not 1 <= self.mp <= MOST_MP:
            raise BadInput(f"A vehicle has from 1 to {MOST_MP} MP, not {self.mp}.")

    @property
    def label(self) -> str:
        return self.name if self.id == CUSTOM else f"{self.name}, {self.mp} MP"


@dataclass(frozen=True)
class Infantry:
    """`cx` in the Movement Phase means that it began the phase so. `double_time` lets it do so.

    With a `leader`, it `borrows` his IPC unless another unit has.
    It is `riding` in a turn that it loads or unloads.
    """

    type: InfantryType
    pace: Pace = Pace.NORMAL
    inexperience: Inexperience | None = None
    leader: bool = False
    borrows: bool = True
    wounded: bool = False
    cx: bool = False
    double_time: bool = True
    portage: int = 0
    night: bool = False
    riding: bool = False

    def __post_init__(self) -> None:
        smc = self.type.is_smc
        if self.wounded and not smc:
            raise BadInput("Only a leader or hero can be wounded (A17.1).")
        if smc and (self.leader or self.inexperience):
            raise BadInput("The leader bonus and Inexperience are for squads, half-squads and crews.")
        if self.portage < 0:
            raise BadInput("Portage cannot be negative.")
        if smc and self.portage > 2:
            raise BadInput("A leader or hero may carry 2 PP at most (A4.42).")


@dataclass(frozen=True)
class Vehicle:
    type: VehicleType
    buttoned_up: bool = False
    in_motion: bool = False
    night: bool = False

    def __post_init__(self) -> None:
        if self.buttoned_up and not self.type.armored:
            raise BadInput("Only an AFV can button up (D5.2).")


Mover = Infantry | Vehicle


def ready(type: UnitType) -> Mover:
    """A unit of this type in Good Order, carrying nothing."""
    if isinstance(type, VehicleType):
        return Vehicle(type)
    assert isinstance(type, InfantryType)
    return Infantry(type)
