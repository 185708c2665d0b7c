"""A vehicle's Inherent crew: its morale, when it is exposed, and its chance to survive (D5)."""

from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import SHOCKS, Status
from kakazu_gt.game.units import UnitType, VehicleType
from kakazu_gt.rules.ruling import Term, drm
from kakazu_gt.rules.special import gt

_ELITE_MORALE = {Side.AMERICAN: 7, Side.JAPANESE: 8}
_FIRST_LINE_MORALE = {Side.AMERICAN: 6, Side.JAPANESE: 7}
_MARINE_MORALE = 8


def type_of(vehicle: Counter) -> VehicleType:
    assert isinstance(vehicle.type, VehicleType)
    return vehicle.type


def has_crew(vehicle: Counter) -> bool:
    """An unarmed vehicle has only a driver, who is never treated as a crew (D5.1)."""
    return type_of(vehicle).armed and not vehicle.has(Status.ABANDONED)


def is_dazed(vehicle: Counter) -> bool:
    """A dazed crew is Stunned or Shocked."""
    return vehicle.has(Status.STUNNED, *SHOCKS)


def crew_type(vehicle: Counter) -> UnitType:
    """A crew takes this form as it leaves its vehicle (D5.1)."""
    return counter_type("japanese-vehicle-crew" if vehicle.side is Side.JAPANESE else "us-vehicle-crew")


def crew_morale(game: Situation, vehicle: Counter) -> int:
    """An AFV's crew has the morale of its side's elite Infantry, and any other that of 1st Line (D5.1)."""
    assert vehicle.side
    if vehicle.side is Side.AMERICAN and gt.is_seaborne_assault(game.board):
        return _MARINE_MORALE
    return (_ELITE_MORALE if type_of(vehicle).armored else _FIRST_LINE_MORALE)[vehicle.side]


def stun_drms(vehicle: Counter) -> list[Term]:
    """A crew that was once Stunned adds one to its attacks, checks and survival (D5.34)."""
    return [drm(1, "Stunned before", "D5.34")] if vehicle.has(Status.STUNNED_BEFORE) else []


def survival_drms(unit: Counter) -> list[Term]:
    """The unit is a vehicle, for its crew (D5.6), or a Passenger (D6.9)."""
    if not unit.is_vehicle:
        return [drm(1, "broken", "D6.9")] if unit.has(Status.BROKEN) else []
    shaken = is_dazed(unit) or unit.has(Status.CREW_BROKEN, Status.STUNNED_BEFORE)
    return [drm(1, "a crew that is broken, Shocked or has been Stunned", "D5.6")] if shaken else []
