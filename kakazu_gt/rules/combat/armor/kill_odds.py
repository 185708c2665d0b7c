"""The chance of each fate for a vehicle that has been hit. Harm to its exposed crew is not counted."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.armor.crews import crew_morale, stun_drms
from kakazu_gt.rules.combat.armor.shelling import roof, shelled_fate, shelling_of, thickness
from kakazu_gt.rules.combat.armor.to_kill import DUD, Fate, KillNumber, VehicleHit, kill_number_for, plate_met
from kakazu_gt.rules.combat.armor.vehicle_line import unlikely_kill, vehicle_line
from kakazu_gt.rules.combat.fire.ift import THROWS, Attack, column
from kakazu_gt.rules.ruling import total

Odds = dict[Fate, float]  # The chance of each fate.


def kill_odds(view: Situation, vehicle: Counter, hit: VehicleHit) -> Odds:
    """The worst fate comes first. There are none for a craft, or for armor that is not recorded."""
    first = _number(view, vehicle, hit)
    if not first or vehicle.is_craft:
        return {}
    if not first.armored and hit.projectile.unarmored is None:
        return _line_odds(column(hit.projectile.fp) or 1, 0)
    odds = _tallied(first.fate(sum(faces)) for faces in THROWS)
    if hit.projectile.barrels > 1:
        odds = _worst_of([odds] * hit.projectile.barrels)
    elif hit.multiple:
        seconds = {each: _number(view, vehicle, replace(hit, turret=each)) or first for each in (False, True)}
        odds = _tallied(
            max(first.fate(sum(one)), seconds[one[0] < one[1]].fate(sum(other)))
            for one, other in product(THROWS, repeat=2)
        )
    return _shock_settled(vehicle, odds)


def ift_odds(vehicle: Counter, attack: Attack) -> Odds:
    """The attack is a shell that is read on the IFT (A7.308, C1.55)."""
    shelling, used = shelling_of(vehicle, attack), column(attack.fp)
    if not used or vehicle.is_craft:
        return {}
    if not shelling.armored:
        return _line_odds(used, total(shelling.drms), attack.duds)
    if (armor := thickness(vehicle)) is None:
        return {}
    drm = total([*shelling.drms, *roof(vehicle), *armor])
    return _tallied(
        shelled_fate(used, sum(faces) + drm, faces[0] < faces[1] if attack.turret is None else attack.turret)
        for faces in THROWS
    )


def _number(view: Situation, vehicle: Counter, hit: VehicleHit) -> KillNumber | None:
    plate = plate_met(view, vehicle, hit)
    return kill_number_for(vehicle, hit, plate) if plate else None


def _line_odds(used: int, drm: int, duds: bool = False) -> Odds:
    """An Original 2 is followed by the dr for an Unlikely Kill (A7.309)."""
    fates = []
    for faces, die in product(THROWS, range(1, 7)):
        damage = vehicle_line(used, sum(faces) + drm)
        damage = max(damage, unlikely_kill(die)) if sum(faces) == 2 else damage
        fates.append(Fate.UNHARMED if duds and sum(faces) == DUD else Fate.of(damage))
    return _tallied(fates)


def _tallied(fates: Iterable[Fate]) -> Odds:
    found = list(fates)
    return {each: found.count(each) / len(found) for each in reversed(Fate) if each in found}


def _worst_of(rolls: list[Odds]) -> Odds:
    """Each fate has the chance that it is the worst of these separate rolls."""
    odds = rolls[0]
    for other in rolls[1:]:
        joined = defaultdict[Fate, float](float)
        for one, two in product(odds, other):
            joined[max(one, two)] += odds[one] * other[two]
        odds = joined
    return odds


def _shock_settled(vehicle: Counter, odds: Odds) -> Odds:
    """A possible Shock comes about if the crew fails a NTC (C7.41)."""
    needs = crew_morale(vehicle) - total(stun_drms(vehicle))
    fails = sum(sum(faces) > needs for faces in THROWS) / 36
    settled = defaultdict[Fate, float](float, odds)
    possible = settled.pop(Fate.POSSIBLE_SHOCK, 0)
    settled[Fate.SHOCKED] += possible * fails
    settled[Fate.UNHARMED] += possible * (1 - fails)
    return {each: settled[each] for each in reversed(Fate) if settled[each]}
