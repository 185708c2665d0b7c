"""Hidden positions that could fire on a moving unit, for the solo player."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import FORTIFICATIONS_AT, Kind, WeaponKind
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType, VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.position.field import SHELTERS
from kakazu_gt.rules.position.locations import outlook, vantage
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.position.watching import FURTHEST
from kakazu_gt.rules.sight.sight import sight

_LONG_RANGED = (WeaponKind.MMG, WeaponKind.HMG, WeaponKind.MORTAR)


def hidden_firers(game: Situation, target: Counter) -> list[Counter]:
    """Each hidden position with the range and LOS gives one Good Order firer, the nearest first."""
    if target.side is not Side.AMERICAN or not target.on_map:
        return []
    near = {
        each.location: each
        for each in game.counters
        if each.side is Side.JAPANESE
        and each.has(Status.HIDDEN)
        and not each.has(Status.BROKEN)
        and each.on_map
        and each.hex.range_to(target.hex) <= _reach(each, target)
    }
    judge, screens, at = sight(board_of(game)), screens_of(game), vantage(target.location)
    able = (
        each
        for each in near.values()
        if judge.line(outlook(game, each.location), at, False, screens).likely_clear
    )
    return sorted(able, key=lambda each: (each.hex.range_to(target.hex), each.location))


def nearest_hidden_shot(game: Situation) -> tuple[Counter, Hex] | None:
    """The hidden firer with the nearest American target comes with that target's hex."""
    # Units that share a Location draw the same fire, closed AFV aside, so one stands for each kind.
    americans = (each for each in game.counters if each.is_unit and each.side is Side.AMERICAN)
    targets = {(each.location, _is_closed_afv(each)): each for each in americans}.values()
    shots = [(firer, each.hex) for each in targets for firer in hidden_firers(game, each)[:1]]
    return min(
        shots, key=lambda shot: (shot[0].hex.range_to(shot[1]), shot[0].location, shot[1]), default=None
    )


def position_of(game: Situation, firer: Counter) -> list[Counter]:
    """A firer's position is its side's counters in its Location, and any shelter that they are in."""
    return [
        each
        for each in game.stacks[firer.hex]
        if each.side is firer.side and _is_part_of(firer.location, each)
    ]


def _is_part_of(position: Location, counter: Counter) -> bool:
    if counter.is_marker:
        shelters = position.place in SHELTERS and counter.kind in FORTIFICATIONS_AT[position.place]
        return shelters and counter.hex == position.hex
    return counter.location == position


def _is_closed_afv(counter: Counter) -> bool:
    return isinstance(counter.type, VehicleType) and counter.type.closed_top


def _reach(counter: Counter, target: Counter) -> int:
    """A Gun, mortar or heavier MG is taken to reach 16 hexes. Infantry leaves a closed AFV alone."""
    if counter.kind is Kind.GUN:
        return FURTHEST
    if not isinstance(counter.type, InfantryType) or _is_closed_afv(target):
        return -1
    if any(each.is_weapon(*_LONG_RANGED) for each in counter.load):
        return FURTHEST
    return -1 if counter.is_leader else counter.type.normal_range
