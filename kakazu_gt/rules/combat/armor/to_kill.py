"""The Final To Kill Number of a hit on a vehicle, and what each DR does against it (C7)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.armor.crews import has_crew, type_of
from kakazu_gt.rules.combat.armor.projectiles import LONGEST_RANGE, Projectile, Warhead, range_effect
from kakazu_gt.rules.combat.armor.small_arms import CREW_EXPOSED, is_open
from kakazu_gt.rules.combat.armor.target_facing import (
    TargetFacing,
    aerial_factor,
    armor_factor,
    is_hull_down,
    steepness,
    target_facing,
)
from kakazu_gt.rules.combat.armor.vehicle_line import Damage, kill_number
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, column, result
from kakazu_gt.rules.readings import AERIAL_ARMOR, FAR_SHOT
from kakazu_gt.rules.ruling import Term, drm, total

DUD = 12  # C7.35


class Fate(IntEnum):
    """The worse fate is the greater."""

    UNHARMED = 0
    POSSIBLE_SHOCK = 1
    STUNNED = 2
    IMMOBILIZED = 3
    SHOCKED = 4
    DESTROYED = 5
    BURNING = 6

    @property
    def words(self) -> str:
        worst = "destroyed", "destroyed and burning"
        return ("unharmed", "a possible Shock", "Stunned", "immobilized", "Shocked", *worst)[self]

    @classmethod
    def of(cls, damage: Damage) -> "Fate":
        return (cls.UNHARMED, cls.IMMOBILIZED, cls.DESTROYED, cls.BURNING)[damage]


@dataclass(frozen=True)
class VehicleHit:
    """A projectile from `origin` strikes the `turret` or the hull (C3.9).

    `coloured` is that die of the To Hit DR. A `multiple` hit rolls twice (C3.8). A DC that is well placed
    meets the `aerial` AF (C7.346). A `facing` that is None is worked out.
    """

    projectile: Projectile
    origin: Location
    turret: bool = False
    critical: bool = False
    multiple: bool = False
    hull_down: bool = False
    aerial: bool = False
    coloured: int = 1
    facing: TargetFacing | None = None

    def facing_of(self, vehicle: Counter) -> TargetFacing:
        return self.facing or target_facing(vehicle, self.origin.hex, self.turret, self.coloured)

    def spot_on(self, vehicle: Counter) -> str:
        """A spot reads 'side hull'."""
        top = "superstructure" if vehicle.is_craft else "turret"
        return f"{self.facing_of(vehicle)} {top if self.turret else 'hull'}"


class Plate(NamedTuple):
    """A plate is what a hit meets. Its Armor `factor` is None if that is no armor."""

    factor: int | None


class KillNumber(NamedTuple):
    """The `terms` add up to the Final TK#. A vehicle with a red CS# `burns_easily` (D5.7)."""

    hit: VehicleHit
    terms: tuple[Term, ...]
    armored: bool
    burns_easily: bool = False

    @property
    def final(self) -> int:
        return total(self.terms)

    def fate(self, roll: int) -> Fate:
        """This is the AFV Destruction Table (C7.4-.7, A9.61)."""
        warhead, over = self.hit.projectile.warhead, roll - self.final
        if roll == DUD or (self.hit.hull_down and not self.hit.turret):
            return Fate.UNHARMED
        if warhead is Warhead.FT and self.armored:
            return Fate.BURNING if over < 0 else Fate.UNHARMED if over else Fate.DESTROYED
        if over < 0:
            for_burning = roll - 1 if self.burns_easily else roll
            return Fate.BURNING if 2 * for_burning <= self.final else Fate.DESTROYED
        if not self.armored:
            return Fate.UNHARMED if over or self.hit.hull_down else Fate.IMMOBILIZED
        if warhead is Warhead.MG:
            return Fate.UNHARMED if over else Fate.STUNNED
        if over == 0 or (over == 1 and warhead in (Warhead.HE, Warhead.DC)):
            return Fate.SHOCKED if self.hit.turret else Fate.IMMOBILIZED
        return Fate.POSSIBLE_SHOCK if over == 1 else Fate.UNHARMED


def shell_hit(view: Situation, vehicle: Counter, hit: VehicleHit) -> VehicleHit:
    """A shell that has hit a Hull Down vehicle has struck its turret (C3.9)."""
    return replace(hit, turret=True, hull_down=True) if is_hull_down(view, hit.origin, vehicle) else hit


def plate_met(view: Situation, vehicle: Counter, hit: VehicleHit) -> Plate | None:
    """It is None for an AFV whose armor is not recorded. Fire into an open top meets none (D5.311)."""
    type, plunges = type_of(vehicle), steepness(view, hit.origin, vehicle) > 0
    flame_or_charge = hit.projectile.warhead in (Warhead.FT, Warhead.DC)
    if not (type.armored or type.armor) or (plunges and not type.closed_top and not flame_or_charge):
        return Plate(None)
    if hit.projectile.warhead is Warhead.FT:
        return Plate(0)
    if not type.armor:
        return None
    if hit.aerial:
        return Plate(min(each or 0 for each in type.armor))
    return Plate(armor_factor(type.armor, hit.facing_of(vehicle), hit.turret and not vehicle.is_craft))


def kill_number_for(vehicle: Counter, hit: VehicleHit, plate: Plate) -> KillNumber:
    """For a hit on the Aerial AF, the `plate` is the vehicle's worst."""
    projectile, type = hit.projectile, type_of(vehicle)
    doubled = hit.critical and projectile.warhead not in (Warhead.MG, Warhead.FT) and not vehicle.is_craft
    if plate.factor is None and projectile.unarmored is None:
        used = column(projectile.fp) or 1
        terms = [drm(kill_number(used), f"the vehicle line of the {used} column", "A7.308")]
    elif plate.factor is None:
        terms = [drm(projectile.unarmored or 0, f"{projectile.warhead} against no armor", "C7.11")]
    else:
        terms = [drm(projectile.basic, f"the Basic TK# of this {projectile.warhead}", "C7.11")]
    if doubled:
        terms.append(drm(terms[0].amount, "Case C: doubled by a Critical Hit", "C7.23"))
    if plate.factor is not None:
        terms += _against_armor(vehicle, hit, plate.factor)
    return KillNumber(hit, tuple(terms), plate.factor is not None, type.burns_easily)


def _against_armor(vehicle: Counter, hit: VehicleHit, factor: int) -> list[Term]:
    range, flame = hit.origin.hex.range_to(vehicle.hex), hit.projectile.warhead is Warhead.FT
    far = FAR_SHOT if range > LONGEST_RANGE else None
    changes = (
        drm(
            1 if hit.facing_of(vehicle) is TargetFacing.REAR else 0, "Case A: the rear Target Facing", "C7.21"
        ),
        drm(range_effect(hit.projectile, range), f"Case D: range {range}", "C7.24", far),
        drm(1 if flame and is_open(vehicle) and has_crew(vehicle) else 0, "an exposed crew", "C7.344"),
        drm(2 if flame and not type_of(vehicle).closed_top else 0, "an open top", "C7.344"),
    )
    armor = drm(-factor, f"the AF of its {hit.spot_on(vehicle)}", "C7.11")
    if hit.aerial:
        armor = drm(-aerial_factor(factor), "its Aerial AF", "C7.12", AERIAL_ARMOR)
    return [*(each for each in changes if each.amount), *([] if flame else [armor])]


def crew_cover(view: Situation, vehicle: Counter, number: KillNumber) -> int:
    """The DRM for being CE is less under fire from steeply above, and nothing without armor (D5.311)."""
    if number.armored:
        return CREW_EXPOSED.amount
    steep = steepness(view, number.hit.origin, vehicle) if type_of(vehicle).armored else 0
    return max(0, CREW_EXPOSED.amount - steep) if steep else 0


def collateral_result(view: Situation, vehicle: Counter, number: KillNumber, roll: int) -> str:
    """The To Kill DR is read again on the IFT, with no DRM but that for being CE (D.8A)."""
    if roll == DUD:
        return NO_EFFECT
    return result(column(number.hit.projectile.fp), roll + crew_cover(view, vehicle, number))


def best_of(rolled: Sequence[tuple[KillNumber, int]]) -> int:
    """The firer keeps the DR that does most harm, or else the lowest (C3.8). The result is its index."""
    return max(range(len(rolled)), key=lambda n: (rolled[n][0].fate(rolled[n][1]), -rolled[n][1]))
