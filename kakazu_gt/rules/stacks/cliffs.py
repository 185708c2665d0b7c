"""The steps of a unit that is part way up a cliff (B11.43)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.movers import Infantry, Mover, Pace
from kakazu_gt.rules.movement.climbing import climb_on
from kakazu_gt.rules.movement.route import Position, Step
from kakazu_gt.rules.ruling import Ruling, term

_OFF_THE_CLIFF = Ruling("", (term(0, "off the cliff, which is never Difficult Terrain", "B11.432"),))


def from_cliff(mover: Mover, origin: Position, climber: Counter) -> list[Step]:
    """A climber makes one more level in the Movement Phase or, with none to go, advances off the cliff."""
    if not isinstance(mover, Infantry):
        return []
    if climber.levels_to_climb:
        return [Step(origin, origin, climb_on(mover))] if mover.pace is Pace.NORMAL else []
    off = Step(origin, Position(Location(origin.location.hex)), _OFF_THE_CLIFF)
    return [off] if mover.pace is Pace.ADVANCE else []
