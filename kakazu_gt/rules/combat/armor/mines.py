"""What mines do to a vehicle (B28.42, B28.52). An `armor` is its lowest hull AF, or 0 if it has none."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.rules.combat.armor.crews import type_of
from kakazu_gt.rules.combat.armor.target_facing import aerial_factor
from kakazu_gt.rules.combat.armor.vehicle_line import Damage, vehicle_line
from kakazu_gt.rules.combat.fire.ift import kia_in, result
from kakazu_gt.rules.readings import AERIAL_ARMOR
from kakazu_gt.rules.ruling import Term, drm, total

ANTI_TANK_COLUMN, COLLATERAL_COLUMN = 36, 16  # B28.52
WEAKEST_ANTI_TANK = 1  # B28.5
_BURNS_ON = 4  # KIA


def hull_armor(vehicle: Counter) -> int | None:
    """It is None for an AFV whose armor is not recorded. An unarmored side counts as 0 (B28.42)."""
    type = type_of(vehicle)
    if not type.armored:
        return 0
    return min(type.armor.hull_front, type.armor.hull_side or 0) if type.armor else None


def anti_personnel_damage(column: int, original: int, armor: int) -> Damage:
    """Only a KIA harms an AFV, and immobilizes it (B28.42)."""
    if not armor:
        return vehicle_line(column, original)
    return Damage.IMMOBILIZED if kia_in(result(column, original)) else Damage.NONE


def anti_tank_drms(armor: int) -> list[Term]:
    """The Aerial AF that goes with the hull's is added (B28.52, C7.12)."""
    aerial = aerial_factor(armor)
    return [drm(aerial, f"the Aerial AF for a hull AF of {armor}", "C7.12", AERIAL_ARMOR)] if aerial else []


def anti_tank_damage(original: int, armor: int) -> Damage:
    """An AFV is at least immobilized, and any other vehicle is at least destroyed (B28.52)."""
    kia = kia_in(result(ANTI_TANK_COLUMN, original + total(anti_tank_drms(armor))))
    if not armor:
        return Damage.BURNING if kia else Damage.DESTROYED
    return Damage.BURNING if kia >= _BURNS_ON else Damage.DESTROYED if kia else Damage.IMMOBILIZED
