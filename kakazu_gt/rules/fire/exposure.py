"""What a target pays for moving (A4.6, A4.62)."""

from collections.abc import Sequence
from enum import StrEnum

from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game, Phase
from kakazu_gt.rules.chart import COVER
from kakazu_gt.rules.ruling import Term, drm


class Exposure(StrEnum):
    NONE = "Not moving"
    MOVING = "Moving"
    ASSAULT = "Assault Movement"
    HAZARDOUS = "Hazardous Movement"


def likely_exposure(view: Game, target: Location) -> Exposure:
    """The game does not record Assault Movement, so the player has the last word."""
    there = [each for each in view.stacks.get(target.hex, ()) if each.is_infantry and not target.underground]
    if any(each.location.place is Place.CLIMB for each in there):
        return Exposure.HAZARDOUS
    moved = view.phase is Phase.MOVEMENT and any(each.progress.spent for each in there)
    return Exposure.MOVING if moved else Exposure.NONE


def exposure_drms(view: Game, target: Location, exposure: Exposure, protection: Sequence[Term]) -> list[Term]:
    """Any TEM, Hindrance or growth in the hex cancels FFMO."""
    if exposure is Exposure.NONE:
        return []
    if exposure is Exposure.HAZARDOUS:
        return [drm(-2, "Hazardous Movement", "A4.62")]
    growth = any(
        cover.hinders or cover.height for kind, cover in COVER.items() if view.board.has(target.hex, kind)
    )
    drms = [drm(-1, "FFNAM", "A4.6")] if exposure is Exposure.MOVING else []
    if not growth and all(each.amount <= 0 for each in protection):
        drms.append(drm(-1, "FFMO", "A4.6"))
    return drms
