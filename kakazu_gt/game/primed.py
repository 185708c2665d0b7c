"""A DC that is about to explode, with all that was settled as it was delivered (A23)."""

from dataclasses import dataclass
from enum import StrEnum

from kakazu_gt.game.location import Location


class Delivery(StrEnum):
    PLACED = "placed"
    THROWN = "thrown"
    THROWN_IN = "thrown in"  # It went into a cave (G11.833).
    THROWN_BACK = "thrown back"  # This is its blast in the thrower's own Location (A23.6).
    SET = "set"
    CARRIED = "carried"  # Its bearer dies with it (G1.424).


@dataclass(frozen=True)
class Primed:
    """A DC that came from `origin` attacks the Location `at`. The field names are keys in a game file."""

    at: Location
    origin: Location
    delivery: Delivery
    fails_on: int = 12
    cx: bool = False
    late: bool = False  # It was Thrown in the Advancing Fire Phase (A23.62).
    from_moving_vehicle: bool = False
    unguarded: bool = False  # No Known Japanese MMC in Good Order was in the cave (G11.833).
    in_sight: tuple[str, ...] = ()  # Any other enemy there counts as concealed (A23.1).
    vehicle: str = ""  # the AFV that it is meant for
    vehicle_facing: int = 0  # as it was then (A23.5)
    set_by: str = ""
    set_in: int = 0  # the turn
