"""The chance that small arms harm an unarmored vehicle, or an AFV's exposed crew."""

from collections import defaultdict
from collections.abc import Iterator

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.armor import small_arms
from kakazu_gt.rules.combat.armor.crews import crew_morale, stun_drms, type_of
from kakazu_gt.rules.combat.armor.vehicle_line import Damage, unlikely_kill, vehicle_line
from kakazu_gt.rules.combat.craft.odds import attack_odds
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT, THROWS, Attack
from kakazu_gt.rules.ruling import total

_CREW_FATES = ("Recalled", "Stunned", "crew pinned", "unharmed")


def vehicle_odds(view: Situation, attack: Attack) -> dict[str, float]:
    """The worst fate of the first vehicle comes first. There are none where Passengers would change them."""
    vehicle = next((each for each in view.named(attack.targets) if each.is_vehicle), None)
    if vehicle and vehicle.is_craft:
        return attack_odds(view, vehicle, attack)
    if not vehicle or not attack.small_arms or small_arms.unresolved(attack.drms):
        return {}
    odds: dict[str, float] = defaultdict(float)
    if not type_of(vehicle).armored:
        for damage in _damages(attack):
            odds[damage.words] += 1 / 216
        return {each.words: odds[each.words] for each in reversed(Damage) if each.words in odds}
    if not (exposed := small_arms.exposed_in(view, vehicle)):
        return {"unharmed": 1}
    if exposed != [vehicle]:
        return {}
    for outcome, chance in attack.odds().items():
        for faces in THROWS:
            odds[_crew_fate(vehicle, outcome, sum(faces))] += chance / 36
    return {each: odds[each] for each in _CREW_FATES if each in odds}


def _damages(attack: Attack) -> Iterator[Damage]:
    """Each DR is counted once for each Unlikely Kill dr that could follow it (A7.309)."""
    for faces in THROWS:
        column = attack.column_for(faces)
        damage = vehicle_line(column, sum(faces) + attack.drm) if column else Damage.NONE
        for die in range(1, 7):
            yield max(damage, unlikely_kill(die)) if column and sum(faces) == 2 else damage


def _crew_fate(vehicle: Counter, outcome: str, original: int) -> str:
    """The crew's own check has this `original` DR. A second Stun is a Recall (D5.342)."""
    if outcome == NO_EFFECT:
        return "unharmed"
    if "K" in outcome or (original == 12 and outcome != "PTC"):
        return "Recalled"
    level, stuns = int(outcome[0]) if outcome[0].isdigit() else 0, stun_drms(vehicle)
    margin = crew_morale(vehicle) - original - level - total(stuns)
    if outcome == "PTC":
        return "unharmed" if margin >= 0 else "crew pinned"
    if margin < 0:
        return "Recalled" if stuns else "Stunned"
    return "unharmed" if margin else "crew pinned"
