"""Which defenders have the LOS and the range to fire on a moving unit (A8.1)."""

from collections.abc import Iterator, Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind, WeaponKind, WeaponType
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import OUT_OF_ACTION, Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.armor.crews import has_crew
from kakazu_gt.rules.combat.armor.small_arms import fears_small_arms
from kakazu_gt.rules.combat.fire.firers import is_machine_gun
from kakazu_gt.rules.combat.tank_hunters import could_react
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.position.sightlines import sightlines
from kakazu_gt.rules.position.watching import ANY_RANGE

_OUT_OF_SIGHT = (Place.OFF_MAP, Place.COMPLEX, Place.TUNNEL)


def watching(view: Situation, defenders: Sequence[Counter], at: Location) -> Iterator[list[Counter]]:
    """The defenders of each Location that sees this one come together, the nearest first."""
    if at.place in _OUT_OF_SIGHT:
        return
    positions: dict[Location, list[Counter]] = {}
    for each in sorted(defenders, key=lambda each: (each.hex.range_to(at.hex), each.location)):
        if each.location.place not in _OUT_OF_SIGHT:
            positions.setdefault(outlook(view, each.location), []).append(each)
    if not positions:
        return
    sees, target = sightlines(view).sees, outlook(view, at)
    for origin, units in positions.items():
        if sees(origin, target):
            yield units


def riflemen_near(view: Situation, side: Side, at: Location) -> list[Counter]:
    """These Infantry stand where somebody has the range, which is a quick first test for a shot."""
    infantry = [
        each
        for each in view.counters
        if each.side is side and each.is_infantry and not each.has(Status.BROKEN)
    ]
    in_range = {each.location for each in infantry if each.hex.range_to(at.hex) <= _reach(each)}
    return [each for each in infantry if each.location in in_range]


def heavy_weapons(view: Situation, side: Side, mover: Counter) -> list[Counter]:
    """These could attack the mover with more than small arms, if they see it."""
    return [
        each
        for each in view.counters
        if each.side is side
        and (reach := _heavy_reach(each, mover)) >= 0
        and each.hex.range_to(mover.hex) <= reach
        and each.location.place is not Place.ABOARD
        and not each.has(Status.BROKEN, Status.MELEE, Status.MALFUNCTIONED, Status.FIRED, Status.FINAL_FIRE)
        and not each.has(*OUT_OF_ACTION)
    ]


def covering(view: Situation, mover: Counter, at: Location) -> list[Hex]:
    """Known enemies in these hexes have the LOS and the range to fire on the mover there, and fire left."""
    return list(dict.fromkeys(units[0].hex for units in _known_watchers(view, mover, at)))


def is_covered(view: Situation, mover: Counter, at: Location) -> bool:
    """This says whether `covering` would give any hex, and stops at the first."""
    return any(_known_watchers(view, mover, at))


def _known_watchers(view: Situation, mover: Counter, at: Location) -> Iterator[list[Counter]]:
    side = mover.side.enemy if mover.side else view.player.enemy
    riflemen = riflemen_near(view, side, at) if fears_small_arms(view, mover) else []
    armed = [each for each in riflemen if each.hex.range_to(at.hex) <= _reach(each)]
    known = [each for each in (*armed, *heavy_weapons(view, side, mover.at(at))) if not each.is_secret]
    return watching(view, known, at)


def _reach(unit: Counter) -> int:
    """Fire goes to twice Normal Range, then to Normal Range, and then only FPF is left (A7.22, A8.3)."""
    if unit.has(Status.MELEE, Status.TI, Status.FIRED):
        return -1
    arms = [
        unit,
        *(each for each in unit.load if is_machine_gun(each) and not each.has(Status.MALFUNCTIONED)),
    ]
    ranges = [-1]
    for each in arms:
        assert isinstance(each.type, InfantryType | WeaponType)
        if not (normal := each.type.normal_range):
            continue
        if each.has(Status.FINAL_FIRE):
            ranges.append(1)
        else:
            ranges.append(normal if each.has(Status.FIRST_FIRE) else 2 * normal)
    return max(ranges)


def _heavy_reach(counter: Counter, mover: Counter) -> int:
    """The counter has this range with more than small arms, or -1 if it has no such attack."""
    if counter.is_vehicle:
        return ANY_RANGE if has_crew(counter) else -1
    if not counter.is_infantry:
        return ANY_RANGE if counter.kind is Kind.GUN else -1
    ranges = [0 if could_react(counter, mover) else -1]
    for weapon in counter.load:
        if isinstance(weapon.type, WeaponType) and not weapon.has(Status.MALFUNCTIONED, Status.FINAL_FIRE):
            ranges.append(_ordnance_reach(weapon.type, mover))
    return max(ranges)


def _ordnance_reach(weapon: WeaponType, mover: Counter) -> int:
    """A FT reaches two hexes, and a DC one (A22.1, A23.6). The anti-tank weapons wait for a vehicle."""
    if weapon.weapon_kind is WeaponKind.FT:
        return 2
    if weapon.weapon_kind is WeaponKind.DC:
        return 1
    anti_tank = weapon.weapon_kind in (WeaponKind.BAZ, WeaponKind.ATR)
    if weapon.weapon_kind is WeaponKind.MORTAR or (anti_tank and mover.is_vehicle):
        return weapon.max_range or ANY_RANGE
    return -1
