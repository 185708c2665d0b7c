"""What an enemy can bring to bear on a broken unit, and whether it is fit to Interdict (A10.532)."""

from collections.abc import Iterator
from typing import NamedTuple

from kakazu_gt.board import Terrain
from kakazu_gt.game.armament import Armament
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import MACHINE_GUNS, GunType, WeaponKind, WeaponType
from kakazu_gt.game.gunnery import Mount
from kakazu_gt.game.location import Location, Mouth, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import OUT_OF_ACTION, Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.combat.armor.crews import MOUNT_RANGES, working_guns
from kakazu_gt.rules.combat.morale import company_of, face_of
from kakazu_gt.rules.combat.ordnance.field_of_fire import why_no_mortar_fire
from kakazu_gt.rules.combat.ordnance.gun_crews import guns_of
from kakazu_gt.rules.combat.weapon_handling import is_captured
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.sight.cover import in_crest_front
from kakazu_gt.rules.sight.covered_arcs import in_front
from kakazu_gt.rules.stacks.overstacking import excess_squads

FURTHEST = 16  # A10.532


class Arm(NamedTuple):
    """An arm is a weapon, or a unit's own FP, with its Normal Range.

    It `interdicts` if it fires at full effect, and then only within the arc of any `facing`.
    """

    furthest: int
    interdicts: bool = True
    facing: int | None = None
    nearest: int = 0

    def reaches(self, distance: int) -> bool:
        return self.nearest <= distance <= min(self.furthest, FURTHEST)

    def interdicts_in(self, origin: Hex, target: Hex) -> bool:
        if not (self.interdicts and self.reaches(origin.range_to(target))):
            return False
        return self.facing is None or in_front(Location(origin, Place.PILLBOX, Mouth(self.facing)), target)


def arms_of(view: Situation, unit: Counter) -> list[Arm]:
    if _cannot_fire(unit):
        return []
    if isinstance(unit.type, VehicleType):
        return [] if unit.is_craft else list(_mounted(unit, unit.type))
    own = [Arm(face_of(unit).normal_range)] if face_of(unit).firepower and not unit.is_leader else []
    return [*own, *_carried(view, unit), *_manned(view, unit)]


def _cannot_fire(unit: Counter) -> bool:
    return unit.has(Status.MELEE, *OUT_OF_ACTION) or unit.location.place is Place.CLIMB


def is_hampered(view: Situation, unit: Counter, target: Hex) -> bool:
    """Its FP is halved, or it fires with a DRM against it, so it cannot Interdict."""
    board, place = board_of(view), unit.location.place
    return (
        unit.has(Status.PINNED, Status.CX, Status.TI, Status.IN_MOTION, Status.CAPTURED)
        or unit.has(Status.CREW_PINNED, Status.STUNNED_BEFORE)
        or place is Place.WIRE  # B26.31
        or (place is Place.CREST and not in_crest_front(board, unit.hex, [unit.facing], target))  # B20.94
        or board.has(unit.hex, Terrain.MARSH)  # B16.32
        or survey(board).ground(Location(unit.hex)).ocean  # G13.421
        or bool(excess_squads(view, unit.location, unit.side))
    )


def has_unknown_arms(view: Situation, unit: Counter) -> bool:
    """The catalogue lacks the weapons of some vehicles and Guns, and a craft's fire is not ruled on."""
    if _cannot_fire(unit):
        return False
    if isinstance(unit.type, VehicleType):
        return unit.type.armed and (unit.is_craft or not (unit.type.main_armament or unit.type.machine_guns))
    return any(isinstance(gun.type, GunType) and not gun.type.calibre for gun in guns_of(view, unit))


def _carried(view: Situation, unit: Counter) -> Iterator[Arm]:
    """A leader fires a MG at half FP, unless another SMC helps him (A9.12)."""
    for weapon in unit.load:
        type = weapon.type
        if not isinstance(type, WeaponType) or weapon.has(Status.MALFUNCTIONED):
            continue
        if type.weapon_kind in MACHINE_GUNS:
            yield Arm(type.normal_range or 0, not unit.is_leader or _has_a_helper(view, unit))
        elif type.weapon_kind in (WeaponKind.ATR, WeaponKind.FT):
            yield Arm(type.normal_range or 0)
        elif type.weapon_kind is WeaponKind.MORTAR and not why_no_mortar_fire(view, weapon):
            yield _ordnance(type, not is_captured(weapon, unit))


def _has_a_helper(view: Situation, unit: Counter) -> bool:
    friends = company_of(view, unit)
    return any(each.is_smc and not each.has(Status.BROKEN, Status.PINNED) for each in friends)


def _manned(view: Situation, unit: Counter) -> Iterator[Arm]:
    """A Gun has +2 To Hit if it is captured, or has no crew (A21.12-.13)."""
    for gun in guns_of(view, unit):
        if isinstance(gun.type, GunType) and gun.type.calibre and not gun.has(Status.MALFUNCTIONED):
            housed = gun.location.place in (Place.CAVE, Place.PILLBOX)  # It has the arc of its shelter.
            skilled = unit.is_crew and not is_captured(gun, unit)
            yield _ordnance(gun.type, skilled, None if housed else gun.facing)


def _mounted(vehicle: Counter, type: VehicleType) -> Iterator[Arm]:
    """Being buttoned up costs the main armament +1, and silences the AAMG."""
    turret = vehicle.turret_facing
    guns, exposed = working_guns(vehicle), not vehicle.has(Status.BUTTONED_UP)
    if Mount.BOW in guns:
        yield Arm(MOUNT_RANGES[Mount.BOW], facing=vehicle.facing)
    if Mount.COAXIAL in guns:
        yield Arm(MOUNT_RANGES[Mount.COAXIAL], facing=turret)
    if Mount.AA in guns and exposed:
        yield Arm(MOUNT_RANGES[Mount.AA])
    if type.main_armament and not vehicle.has(Status.MALFUNCTIONED):
        yield _ordnance(type.main_armament, exposed or type.flamethrower, turret)


def _ordnance(weapon: Armament, interdicts: bool, facing: int | None = None) -> Arm:
    return Arm(weapon.normal_range or weapon.max_range or FURTHEST, interdicts, facing, weapon.min_range)
