"""What one roll does to a landing craft and to those aboard it (G12.61-.68)."""

from dataclasses import dataclass, replace
from math import ceil

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.rules.combat.armor.projectiles import Warhead
from kakazu_gt.rules.combat.armor.to_kill import DUD, KillNumber
from kakazu_gt.rules.combat.armor.vehicle_line import kill_number
from kakazu_gt.rules.combat.craft.hulls import BEHIND_ARMOR, THROUGH_THE_RAMP, is_fully_armored, lies_open
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, Attack, column, kia_in, result

_OPEN_AND_THIN = -2  # Indirect Fire gains one for an open top, and one for thin armor (C1.55).
_HARMLESS = (NO_EFFECT, "PTC")  # Nobody aboard takes a PTC (G12.13).
# Neither Wading nor a Critical Hit changes the FP or TEM against a craft (G12.63, G12.64).
_FOR_INFANTRY = ("G13.421", "C1.53", "C3.71")


@dataclass(frozen=True)
class CraftBlow:
    """A blow gives a craft so many Damage `points`, and its `crew` an IFT result. `how` tells why.

    The Passengers are attacked on the `column`, if there is one, with this `original` DR and `drm`.
    """

    how: str
    rule: str
    points: int = 0
    kindles: bool = False  # The coloured die was a 1 (G12.68).
    crew: str = NO_EFFECT
    column: int | None = None
    original: int = 0
    drm: int = 0
    through_ramp: bool = False
    high: bool = False  # It struck the upper superstructure (C3.9).
    pierces: bool = False  # It is a shell or a burst, which can harm an AFV that is aboard.

    @property
    def passengers(self) -> str:
        return result(self.column, self.original + self.drm)

    @property
    def harms_crew(self) -> bool:
        return self.crew not in _HARMLESS

    @property
    def harms_passengers(self) -> bool:
        return self.passengers not in _HARMLESS

    @property
    def sets_ablaze(self) -> bool:
        return self.kindles and self.points >= 2


@dataclass(frozen=True)
class Impact:
    """A direct hit has this Final To Kill `number`, and `fp` on the IFT. It is `explosive` if it is HE."""

    number: int
    fp: int
    explosive: bool
    armored: bool
    high: bool = False  # It struck the upper superstructure (C3.9).
    critical: bool = False
    through_ramp: bool = False


def impact_of(craft: Counter, number: KillNumber) -> Impact:
    hit = number.hit
    explosive, open = hit.projectile.warhead is Warhead.HE, lies_open(craft, hit.origin.hex)
    return Impact(number.final, hit.projectile.fp, explosive, number.armored, hit.turret, hit.critical, open)


def ift_blow(craft: Counter, attack: Attack, faces: Faces) -> CraftBlow:
    """An attack on the IFT is by small arms, or else it is OBA or a hit on the Area Target Type."""
    return _bullets(attack, faces) if attack.small_arms else _burst(craft, attack, faces)


def as_felt_by_craft(attack: Attack) -> Attack:
    factors = [each for each in attack.factors if each.note.rule not in _FOR_INFANTRY]
    drms = tuple(each for each in attack.drms if each.note.rule not in _FOR_INFANTRY)
    return attack._replace(factors=tuple(factors), drms=drms)


def shell_blow(impact: Impact, faces: Faces) -> CraftBlow:
    """HE does a point for each that it rolls under its number, and AP one if it rolls half (G12.62)."""
    roll = sum(faces)
    if roll == DUD:
        return CraftBlow("a Dud", "G12.62")
    solid_points = 1 if 2 * roll <= impact.number else 0
    points = max(0, impact.number - roll) if impact.explosive else solid_points
    facing = "an armored" if impact.armored else "an unarmored"
    blow = CraftBlow(
        f"{'HE' if impact.explosive else 'solid shot'} strikes {facing} facing", "G12.62", points
    )
    if roll <= impact.number:
        shielded = impact.armored and not (impact.through_ramp and not impact.high)
        blow = _splintering(blow, impact.fp, faces, shielded, impact.high)
    return _finished(
        replace(blow, through_ramp=impact.through_ramp, high=impact.high), faces, impact.critical
    )


def _bullets(attack: Attack, faces: Faces) -> CraftBlow:
    """Bullets do a point for each that they roll under the Kill Number, unless armor stops them (G12.61)."""
    used, notes = attack.column_for(faces), [each.note for each in attack.drms]
    armored, through_ramp = BEHIND_ARMOR.note in notes, THROUGH_THE_RAMP.note in notes
    final = sum(faces) + attack.drm
    if not used:
        return CraftBlow("too little FP", "G12.61")
    if armored:
        crew = result(used, final + BEHIND_ARMOR.amount if through_ramp else final)
        blow = CraftBlow("its armor stops small arms", "G12.61", crew=crew)
    else:
        blow = _on_the_vehicle_line(used, final, "G12.61")
    if final <= kill_number(used) and (through_ramp or not armored):
        blow = replace(blow, column=used, original=sum(faces), drm=attack.drm, through_ramp=through_ramp)
        blow = blow if armored else replace(blow, crew=blow.passengers)
    return _finished(blow, faces)


def _burst(craft: Counter, attack: Attack, faces: Faces) -> CraftBlow:
    """A fully armored craft takes a KIA's number in points, and any other the vehicle line (G12.63)."""
    attack = as_felt_by_craft(attack)
    used, final, armored = column(attack.fp), sum(faces) + attack.drm, is_fully_armored(craft)
    high = faces[0] < faces[1] if attack.turret is None else attack.turret
    if not used or (attack.duds and sum(faces) == DUD):
        return CraftBlow("a Dud" if used else "too little FP", "G12.63")
    if armored:
        outcome = result(used, final + _OPEN_AND_THIN)
        how = f"Final DR {final + _OPEN_AND_THIN}, with −2 for an open top and thin armor, is {outcome}"
        blow, reaches = CraftBlow(how, "G12.63", kia_in(outcome)), "K" in outcome
    else:
        blow, reaches = _on_the_vehicle_line(used, final, "G12.63"), final <= kill_number(used)
    if reaches:
        blow = _splintering(blow, attack.fp, faces, armored, high)
    return _finished(replace(blow, high=high), faces, attack.critical)


def _on_the_vehicle_line(used: int, final: int, rule: str) -> CraftBlow:
    number = kill_number(used)
    return CraftBlow(
        f"Final DR {final} on the vehicle line, Kill Number {number}", rule, max(0, number - final)
    )


def _splintering(blow: CraftBlow, fp: float, faces: Faces, armored: bool, high: bool) -> CraftBlow:
    """The blow also attacks those aboard: Passengers on a hull hit, or else the crew (G12.672, G12.673)."""
    if high:
        crew = result(column(fp), sum(faces) + (BEHIND_ARMOR.amount if armored else 0))
        return replace(blow, how=f"{blow.how}, high up", crew=crew)
    used = column(ceil(fp / 2) if armored else fp)
    return replace(blow, how=f"{blow.how}, in the hull", column=used, original=sum(faces), pierces=True)


def _finished(blow: CraftBlow, faces: Faces, critical: bool = False) -> CraftBlow:
    """The blow gains a point for a Critical Hit (G12.64), and notes whether it may start a Blaze."""
    if critical:
        blow = replace(blow, how=f"{blow.how}, with a point for a Critical Hit", points=blow.points + 1)
    return replace(blow, kindles=faces[0] == 1)
