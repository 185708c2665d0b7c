"""The chance of each fate for a landing craft under fire."""

from collections import Counter as Tally
from collections.abc import Iterable

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.armor.to_kill import Plate, VehicleHit, kill_number_for, plate_met
from kakazu_gt.rules.combat.craft.blows import Blow, blow_of, impact_of, shell_blow
from kakazu_gt.rules.combat.craft.hulls import rating
from kakazu_gt.rules.combat.fire.ift import THROWS, Attack

CRAFT_FATES = ("destroyed", "immobilized", "damaged", "those aboard hit", "unharmed")


def attack_odds(craft: Counter, attack: Attack) -> dict[str, float]:
    return _odds(craft, (blow_of(craft, attack, faces) for faces in THROWS))


def direct_hit_odds(
    view: Situation, craft: Counter, hit: VehicleHit, throws: Iterable[Faces]
) -> dict[str, float]:
    """The To Kill DR is any of these `throws`."""
    impact = impact_of(craft, kill_number_for(craft, hit, plate_met(view, craft, hit) or Plate(None)))
    return _odds(craft, (shell_blow(impact, faces) for faces in throws))


def _odds(craft: Counter, blows: Iterable[Blow]) -> dict[str, float]:
    """The blows are equally likely, and the worst fate comes first."""
    tally = Tally(_fate(craft, each) for each in blows)
    return {each: tally[each] / tally.total() for each in CRAFT_FATES if tally[each]}


def _fate(craft: Counter, blow: Blow) -> str:
    if blow.points and not craft.has(Status.WRECKED):
        left = rating(craft) - craft.damage.points - blow.points
        return "destroyed" if left < 0 else "damaged" if left else "immobilized"
    return "those aboard hit" if blow.harms_crew or blow.harms_passengers else "unharmed"
