"""Who is aboard a craft, and how much room is left (G12.12, D6.1)."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import GunType, Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.state import Game
from kakazu_gt.game.units import VehicleType
from kakazu_gt.rules.readings import CARRIER_PP, PASSENGER_PP
from kakazu_gt.rules.ruling import POINT, Note


def passengers(game: Game, craft: Counter) -> list[Counter]:
    here = game.stacks.get(craft.hex, ())
    return [each for each in here if each.location.place is Place.ABOARD and each.boat == craft.boat]


def craft_of(game: Game, passenger: Counter) -> Counter | None:
    here = game.stacks.get(passenger.hex, ()) if passenger.location.place is Place.ABOARD else ()
    return next((each for each in here if each.is_carrier and each.boat == passenger.boat), None)


def bulk(counters: Sequence[Counter]) -> int:
    """In PP. Four SMC ride free."""
    return sum(map(_own_bulk, counters)) + 5 * (sum(each.is_smc for each in counters) // 5)


def cannot_carry(craft: Counter, aboard: Sequence[Counter]) -> Note | None:
    """`aboard` are all that it would then hold."""
    assert isinstance(craft.type, VehicleType)
    rule, heavy = "G12.12" if craft.is_craft else "D6.1", any(map(_is_heavy, aboard))
    if any(each.is_marker or each.is_carrier for each in aboard):
        return Note("That cannot be a Passenger", rule)
    if heavy and not craft.type.ramp:
        return Note("Only a craft with a ramp carries a vehicle or Gun", rule)
    if bulk(aboard) > craft.value:
        why = f"That makes {bulk(aboard)} PP, and the {craft.type.name} holds {craft.value}"
        if not craft.is_craft:
            return Note(why, rule, CARRIER_PP)
        return Note(why, rule, PASSENGER_PP if heavy else None)
    return None


def too_empty(craft: Counter, aboard: Sequence[Counter]) -> Note | None:
    """To enter play."""
    share, sixths = ("half", 3) if any(map(_is_heavy, aboard)) else ("two-thirds", 4)
    if 6 * bulk(aboard) >= sixths * craft.value:
        return None
    return Note(
        f"The {craft.type.name} must enter {share} full, and has {bulk(aboard)} of {craft.value} PP", "G14.21"
    )


def carried_along(game: Game, craft: Counter) -> Game:
    """Passengers have spent a quarter of their own for each quarter that their craft has (D6.5)."""
    assert isinstance(craft.type, VehicleType)
    quarters, aboard = ceil(4 * craft.progress.spent / (craft.type.mp * POINT)), passengers(game, craft)

    def spent(each: Counter) -> int:
        allotment = each.type.mp if isinstance(each.type, VehicleType) else 4
        return max(each.progress.spent, quarters * allotment * POINT // 4)

    return game.changed(
        {
            id: replace(each, progress=replace(each.progress, spent=spent(each)))
            for id, each in enumerate(game.counters)
            if each in aboard
        }
    )


def _is_heavy(counter: Counter) -> bool:
    return counter.is_vehicle or counter.kind is Kind.GUN


def _own_bulk(counter: Counter) -> int:
    if isinstance(counter.type, VehicleType | GunType):
        return counter.type.passenger_pp
    own = counter.value if counter.kind else 5 * counter.half_squads
    return own + sum(each.value for each in counter.load)
