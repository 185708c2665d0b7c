"""Where Infantry can go when it withdraws from Close Combat (A11.21)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.rules.combat.close.fight import cannot_withdraw
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.stacks.stack import Stack

_NO_REFUGE = (Place.OFF_MAP, Place.ABOARD, Place.CLIMB, Place.BYPASS, Place.TUNNEL, Place.CREST)


def ways_out(game: Situation, unit: Counter) -> dict[Location, Mode]:
    """A unit may go where it could advance, if no Known enemy is there. The way says if it becomes CX."""
    if cannot_withdraw(unit):
        return {}
    view = seen_by(game, unit.side)
    unladen = view.without(*unit.load)  # It drops what it cannot carry freely.
    stack = Stack(unladen, [unit.id], Pace.ADVANCE)
    held = {stacked_in(each.location) for each in _known_enemies(view, unit)}
    ways: dict[Location, Mode] = {}
    for to, route in stack.reach.routes.items():
        leaves = to.hex != unit.hex or to.place is Place.CAVE
        mode = stack.referee.limits.judge(route).mode
        is_refuge = to.place not in _NO_REFUGE and stacked_in(to) not in held
        if leaves and is_refuge and mode is not None and mode is not Mode.SWIMMING:
            ways[to] = mode
    return ways


def safest_first(game: Situation, unit: Counter, places: set[Location]) -> list[Location]:
    """A place is safer with no “?” in it, with fewer enemies beside it, and with shelter or friends."""
    view = seen_by(game, unit.side)
    enemies = [each for each in view.counters if each.is_unit and each.side is not unit.side]

    def danger(to: Location) -> tuple[object, ...]:
        beside = sum(each.hex.range_to(to.hex) <= 1 for each in enemies)
        there = (each for each in view.stacks.get(to.hex, ()) if not each.has(Status.HIDDEN))
        friends = any(each.is_unit and each.side is unit.side for each in there)
        sheltered = to.place in (Place.CAVE, Place.PILLBOX, Place.ENTRENCHED)
        return any(each.hex == to.hex for each in enemies), beside, not sheltered, not friends, to

    return sorted(places, key=danger)


def _known_enemies(view: Situation, unit: Counter) -> list[Counter]:
    return [
        each for each in view.counters if each.is_unit and each.side is not unit.side and not each.is_secret
    ]
