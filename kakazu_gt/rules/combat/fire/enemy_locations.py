"""The Locations in which a side has something to fire at."""

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.position.caching import per_position
from kakazu_gt.rules.position.locations import outlook


def exposed_caves(view: Situation) -> list[Location]:
    return [cave.location for cave in view.caves if cave.exposed]


def enemy_locations(view: Situation, side: Side) -> list[Location]:
    """A revealed cave is a target even if it looks empty. A hidden unit is none, even for the umpire."""
    return list(_targets_by_side(view)[side])


@per_position
def _targets_by_side(view: Situation) -> dict[Side, list[Location]]:
    return {side: _targets_of(view, side) for side in Side}


def _targets_of(view: Situation, side: Side) -> list[Location]:
    found = exposed_caves(view) if side is Side.AMERICAN else []
    for each in view.counters:
        at = each.location
        is_enemy = each.side is side.enemy and (each.is_unit or each.kind is Kind.UNKNOWN)
        if not is_enemy or not each.on_map or at.underground or each.has(Status.HIDDEN):
            continue
        if at.place is Place.PILLBOX:
            found.append(outlook(view, at))
        else:
            found.append(at if at.place in (Place.CREST, Place.UNDER) else Location(at.hex))
    return list(dict.fromkeys(found))
