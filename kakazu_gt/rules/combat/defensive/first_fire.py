"""Who could use Defensive First Fire on a moving stack, and their best shots (A8.1, A8.3, A8.31)."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Opening
from kakazu_gt.game.equipment import Kind, WeaponKind, WeaponType
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import OUT_OF_ACTION, Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.armor.small_arms import fears_small_arms
from kakazu_gt.rules.combat.defensive.time_in_sight import shots_allowed
from kakazu_gt.rules.combat.fire.best_group import best_group
from kakazu_gt.rules.combat.fire.exposure import Exposure
from kakazu_gt.rules.combat.fire.fire_groups import FireGroup, is_machine_gun
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind
from kakazu_gt.rules.combat.fire.group_fire import OWN_HEX, Aim, group_attacks, over_the_roof
from kakazu_gt.rules.combat.fire.ift import COLUMNS, Attack, column
from kakazu_gt.rules.combat.fire.targets import Movers
from kakazu_gt.rules.combat.tank_hunters import could_react
from kakazu_gt.rules.position.field import outlook
from kakazu_gt.rules.position.sightlines import sightlines
from kakazu_gt.rules.position.watching import ANY_RANGE
from kakazu_gt.rules.ruling import Note, Refusal, counted
from kakazu_gt.rules.sight.covered_arcs import in_front

_KINDS = (FireKind.FIRST, FireKind.SUBSEQUENT, FireKind.FPF)
_OUT_OF_SIGHT = (Place.OFF_MAP, Place.COMPLEX, Place.TUNNEL)


class Chance(NamedTuple):
    """A chance is a shot that a group could take, with its attack on the first of the movers."""

    group: FireGroup
    attack: Attack

    @property
    def merit(self) -> tuple[bool, int]:
        """FPF comes last for its risk. A column to the right is worth about one point of DRM."""
        used = column(self.attack.fp)
        return self.group.kind is not FireKind.FPF, COLUMNS.index(used or 1) - self.attack.drm


def exposure_of(unit: Counter, declared: Exposure) -> Exposure:
    """A pin ends FFNAM and FFMO. Breaking or going berserk ends Assault Movement (A4.61, A7.83)."""
    if unit.is_vehicle or (unit.has(Status.PINNED) and not unit.has(Status.BROKEN)):
        return Exposure.NONE
    undone = declared is Exposure.ASSAULT and unit.has(Status.BROKEN, Status.BERSERK)
    return Exposure.MOVING if undone else declared


def movers_of(view: Situation, ids: Sequence[CounterId], declared: Exposure) -> Movers:
    return {id: exposure_of(view.by_id[id], declared) for id in ids if id in view.by_id}


def movers_in(view: Situation, opening: Opening) -> Movers:
    return movers_of(view, opening.movers, Exposure.ASSAULT if opening.careful else Exposure.MOVING)


def movers_seen(view: Situation, opening: Opening) -> Movers:
    """A view that lacks a mover has its “?” instead."""
    if all(id in view.by_id for id in opening.movers):
        return movers_in(view, opening)
    marks = (each.id for each in view.stacks.get(opening.at.hex, ()) if each.kind is Kind.UNKNOWN)
    return movers_in(view, opening._replace(movers=(*opening.movers, *marks)))


def aim_at(view: Situation, opening: Opening) -> Aim:
    return Aim(outlook(view, opening.at), movers=movers_in(view, opening), came_from=opening.came_from)


def why_no_shot(view: Situation, unit: Counter, opening: Opening) -> Note | None:
    """A Location's units fire together, and at most once for each MF that was spent (A7.55, A8.3, A9.2)."""
    here = outlook(view, unit.location)
    by_the_front = opening.came_from and here.place is Place.PILLBOX and in_front(here, opening.came_from)
    if over_the_roof(here, opening.at) and not by_the_front:
        return OWN_HEX
    taken = sum(outlook(view, view.by_id[id].location) == here for id in opening.shots if id in view.by_id)
    if taken < opening.mf:
        return None
    return Note(f"{unit.hex} has had {counted(taken, 'shot')} at them, for the {opening.mf} MF spent", "A8.3")


def why_no_round(view: Situation, weapon: CounterId, opening: Opening) -> Note | None:
    """A heavier weapon has a shot for each MF or MP, less any that its first took to aim (C6.17)."""
    if not (taken := opening.rounds.count(weapon)):
        return None
    allowed, points = opening.mf, "MF"
    for mover in view.named(id for id in opening.movers if id in view.by_id):
        if mover.is_vehicle:
            allowed, points = shots_allowed(view, mover, view.by_id[weapon].location, opening.mf), "MP"
    if taken < allowed:
        return None
    return Note(f"It has had {counted(taken, 'shot')} at them, for the {opening.mf} {points} spent", "C6.17")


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


def chances(view: Situation, defenders: Sequence[Counter], opening: Opening) -> Iterator[Chance]:
    """Each Location that could fire gives its best shot, the nearest first."""
    free = [each for each in defenders if not why_no_shot(view, each, opening)]
    for units in watching(view, free, opening.at):
        if chance := best_chance(view, units, opening):
            yield chance


def best_chance(
    view: Situation, units: Sequence[Counter], opening: Opening, kinds: Sequence[FireKind] = _KINDS
) -> Chance | None:
    """Those who have not fired are used before any who would have to fire again."""
    aim = aim_at(view, opening)
    for kind in kinds:
        with suppress(Refusal):
            group = best_group(view, units, kind, aim)
            attack = group_attacks(view, group, aim)[0]
            if attack.targets and column(attack.fp):
                return Chance(group, attack)
    return None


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
        if normal := getattr(each.type, "normal_range", 0):
            ranges.append(
                1 if each.has(Status.FINAL_FIRE) else normal if each.has(Status.FIRST_FIRE) else 2 * normal
            )
    return max(ranges)


def _heavy_reach(counter: Counter, mover: Counter) -> int:
    if not counter.is_infantry:
        return ANY_RANGE if counter.kind is Kind.GUN or counter.is_vehicle else -1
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
