"""What a counter is worth in Casualty VP (A26.2)."""

from collections.abc import Iterable

from kakazu_gt.game.counters import Counter, unplaced_counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType, Size, VehicleType
from kakazu_gt.rules.special import gt

CRAFT_CREW_VP = 1  # G12.114
_BY_SIZE = {Size.SQUAD: 2, Size.CREW: 2, Size.HALF_SQUAD: 1, Size.HERO: 0}


def worth(counter: Counter) -> int:
    """The enemy would earn these Casualty VP by eliminating the counter."""
    type = counter.type
    if counter.is_dummy:
        return 0
    if isinstance(type, InfantryType) and type.size is Size.LEADER:
        leadership = type.leadership
        if counter.side is Side.JAPANESE and counter.has(Status.WOUNDED):
            leadership += 1  # His wounded side is face up (G1.65).
        return 1 + max(0, -leadership)
    if isinstance(type, InfantryType):
        return CRAFT_CREW_VP if type.craft_crew else _BY_SIZE[type.size]
    if counter.has(Status.WRECKED):
        return 0  # It was scored as it was destroyed (G12.83).
    if isinstance(type, VehicleType):
        # One point is for a main armament that works (A26.212).
        gun = 1 if counter.gunnery.disabled or counter.has(Status.MALFUNCTIONED) else 0
        crew = _BY_SIZE[Size.CREW] if counter.has(Status.ABANDONED) else 0
        return type.vp - crew - gun
    return 2 if counter.kind is Kind.GUN else 0


def force_worth(force: Iterable[Troops], side: Side) -> int:
    """Troops that are not yet on the map are worth what their counters will be, Passengers and all."""
    return sum(
        each.number * (worth(unplaced_counter(each.type, side)) + force_worth(each.load, side))
        for each in force
    )


def capture_bonus(game: Situation, side: Side) -> int:
    """Captures count double as a scenario ends, though not on GT (A26.222, GT10)."""
    held = (each for each in game.counters if each.side is side and each.has(Status.CAPTURED))
    return 0 if gt.captures_count_once(game.board) else sum(map(worth, held))
