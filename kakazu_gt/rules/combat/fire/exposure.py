"""What a target pays for moving or overstacking (A4.6, A4.62, A5.131)."""

from collections.abc import Sequence
from enum import StrEnum

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.chart import COVER
from kakazu_gt.rules.combat.fire.cover import units_at
from kakazu_gt.rules.ruling import Term, drm
from kakazu_gt.rules.sight.cover import terrain_met
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.stacks.overstacking import excess_squads

FFNAM, FFMO = drm(-1, "FFNAM", "A4.6"), drm(-1, "FFMO", "A4.6")
HAZARDOUS_MOVEMENT = drm(-2, "Hazardous Movement", "A4.62")


class Exposure(StrEnum):
    NONE = "Not moving"
    MOVING = "Moving"
    ASSAULT = "Assault Movement"
    HAZARDOUS = "Hazardous Movement"


def is_at_hazard(unit: Counter) -> bool:
    """Climbing is Hazardous Movement in any phase, as are Clearance and pushing until a pin (A4.62)."""
    busy = unit.clearing or unit.gunnery.pushing or unit.progress.at_hazard
    at_work = unit.is_infantry and bool(busy) and not unit.has(Status.PINNED)
    return at_work or unit.location.place is Place.CLIMB


def likely_exposure(view: Situation, target: Location) -> Exposure:
    """The game does not record Assault Movement, so the player has the last word."""
    there = [each for each in units_at(view, target) if not (each.is_vehicle or target.underground)]
    if any(map(is_at_hazard, there)):
        return Exposure.HAZARDOUS
    free = [each for each in there if not each.has(Status.PINNED)]  # A7.83
    moved = view.phase is Phase.MOVEMENT and any(each.progress.spent for each in free)
    return Exposure.MOVING if moved else Exposure.NONE


def exposure_drms(
    view: Situation,
    line: LineOfSight,
    exposure: Exposure,
    protection: Sequence[Term],
    in_bypass: bool = False,
) -> list[Term]:
    """Any TEM, Hindrance or growth in the hex cancels FFMO, but not the obstacle that is Bypassed."""
    if exposure is Exposure.NONE:
        return []
    if exposure is Exposure.HAZARDOUS:
        return [HAZARDOUS_MOVEMENT]
    met = [] if in_bypass else terrain_met(view.board, line.origin, line.to)
    growth = any(COVER[kind].hinders or COVER[kind].height for kind in met)
    drms = [FFNAM] if exposure is Exposure.MOVING else []
    if not growth and all(each.amount <= 0 for each in protection):
        drms.append(FFMO)
    return drms


def overstacked(view: Situation, target: Location, firer: Side | None = None) -> list[Term]:
    excess = max(excess_squads(view, target, side) for side in Side if side is not firer)
    return [drm(-excess, "an overstacked target", "A5.131")] if excess else []
