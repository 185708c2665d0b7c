"""Who may use a FT or a DC, and the DR on which it fails him (A22.3, A23.2)."""

from collections.abc import Iterable
from typing import NamedTuple

from kakazu_gt.game.counters import Counter, with_weapons
from kakazu_gt.game.equipment import WeaponKind, WeaponType
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import Quality
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, fires_again, has_fired
from kakazu_gt.rules.combat.fire.firers import has_a_use_for, why_unfit
from kakazu_gt.rules.combat.morale import face_of
from kakazu_gt.rules.combat.stealth import is_inexperienced
from kakazu_gt.rules.combat.weapon_handling import is_captured
from kakazu_gt.rules.ruling import Note


class Failure(NamedTuple):
    """A weapon fails on an Original DR of `number` or more. The `notes` say what lowered that."""

    number: int
    notes: tuple[Note, ...] = ()


def weapons_among(counters: Iterable[Counter], kind: WeaponKind) -> list[Counter]:
    """The counters are these weapons, or carry them. A weapon that is named comes before the rest."""
    named = list(counters)
    everything = {each.id: each for each in (*named, *with_weapons(named))}.values()
    return [each for each in everything if each.is_weapon(kind)]


def failure_of(view: Situation, unit: Counter, weapon: Counter) -> Failure:
    """SMC and crews are Elite. So are KR's Assault Engineers, who thus pay nothing (KR 10)."""
    assert isinstance(weapon.type, WeaponType) and weapon.type.elimination
    rule = "A22.3" if weapon.type.weapon_kind is WeaponKind.FT else "A23.2"
    elite = unit.is_smc or unit.is_crew or face_of(unit).quality in (None, Quality.ELITE)
    cases = (
        (not elite, 2, "not Elite", rule),
        (is_captured(weapon, unit), 2, "captured", "A21.11"),
        (is_inexperienced(view, unit), 1, "Inexperienced", "A19.32"),
    )
    met = [(amount, Note(why, rule)) for applies, amount, why, rule in cases if applies]
    return Failure(weapon.type.elimination - sum(amount for amount, _ in met), tuple(note for _, note in met))


def cannot_use(unit: Counter, weapon: Counter, rule: str) -> Note | None:
    """This holds in any phase. `rule` is the one that bars a pinned unit from this use."""
    if not unit.is_infantry:
        return Note(f"Nobody possesses the {weapon.title}", "A7.35")
    if unit.has(Status.BROKEN, Status.PINNED, Status.MELEE, Status.UNARMED):
        return Note(f"{unit.title} must be in Good Order and unpinned to use a {weapon.title}", rule)
    if face_of(unit).tank_hunter:
        return Note("A DC Hero carries his DC to its target, and neither Places nor Throws it", "G1.424")
    if unit.progress.used_ft_or_dc:
        return Note(f"{unit.title} has used its one FT or DC of this Player Turn", "A22.3")
    return None


def cannot_attack_with(
    view: Situation, unit: Counter, weapon: Counter, kind: FireKind, rule: str
) -> Note | None:
    """A FT or a Thrown DC is one use of a support weapon in a fire phase (A7.35)."""
    if note := cannot_use(unit, weapon, rule) or why_unfit(view, unit, kind):
        return note
    if unit.aboard and weapon.is_weapon(WeaponKind.FT):
        return Note("A Passenger cannot fire a FT", "D6.1")
    if has_fired(weapon, kind) or fires_again(weapon, kind):
        return Note(f"The {weapon.title} is marked as having fired", "A7.1")
    if unit.progress.directed:
        return Note("A leader who has directed fire cannot also use a weapon", "A7.53")
    if not has_a_use_for(unit, weapon) or (has_fired(unit, kind) and not unit.progress.used):
        return Note(f"{unit.title} has fired all that it may", "A7.35")
    return None
