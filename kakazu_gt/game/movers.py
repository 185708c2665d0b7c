"""A unit that is about to move, with all that changes its MF or MP."""

from dataclasses import dataclass
from enum import StrEnum

from kakazu_gt.errors import BadInput
from kakazu_gt.game.units import Inexperience, InfantryType, UnitType, VehicleType


class Charge(StrEnum):
    """Infantry that charges has 8 MF, and may enter an enemy's Location."""

    BERSERK = "berserk"
    BANZAI = "Banzai charge"


class Pace(StrEnum):
    """A pace is the kind of move that Infantry declares."""

    NORMAL = "Movement Phase"
    ASSAULT = "Assault Movement"
    ADVANCE = "Advance Phase"
    ROUT = "rout"
    LOW_CRAWL = "Low Crawl"


@dataclass(frozen=True)
class Infantry:
    """`cx` in the Movement Phase means that the unit began the phase so. `double_time` lets it Double Time.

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
    charge: Charge | None = None
    only_smoked: bool = False  # It has begun its Assault Movement with SMOKE grenades, and has not moved.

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
    burning: bool = False

    def __post_init__(self) -> None:
        if self.buttoned_up and not self.type.armored:
            raise BadInput("Only an AFV can button up (D5.2).")


Mover = Infantry | Vehicle


def ready(type: UnitType) -> Mover:
    """A ready unit is in Good Order, and carries nothing."""
    if isinstance(type, VehicleType):
        return Vehicle(type)
    assert isinstance(type, InfantryType)
    return Infantry(type)
