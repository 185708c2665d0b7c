"""The chance of each fate for a landing craft under fire."""

from collections import Counter as Tally
from collections.abc import Iterable

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.armor.to_kill import Plate, VehicleHit, kill_number_for, plate_met
from kakazu_gt.rules.combat.craft.damage import CraftBlow, ift_blow, impact_of, shell_blow
from kakazu_gt.rules.combat.craft.hulls import rating
from kakazu_gt.rules.combat.fire.ift import THROWS, Attack
from kakazu_gt.rules.landing.manifest import passengers

CRAFT_FATES = ("destroyed", "immobilized", "damaged", "those aboard hit", "unharmed")


def attack_odds(view: Situation, craft: Counter, attack: Attack) -> dict[str, float]:
    return _odds(view, craft, (ift_blow(craft, attack, faces) for faces in THROWS))


def direct_hit_odds(
    view: Situation, craft: Counter, hit: VehicleHit, throws: Iterable[Faces]
) -> dict[str, float]:
    """The To Kill DR is any of these `throws`."""
    impact = impact_of(craft, kill_number_for(craft, hit, plate_met(view, craft, hit) or Plate(None)))
    return _odds(view, craft, (shell_blow(impact, faces) for faces in throws))


def _odds(view: Situation, craft: Counter, blows: Iterable[CraftBlow]) -> dict[str, float]:
    """The blows are equally likely, and the worst fate comes first."""
    loaded = any(each.is_infantry for each in passengers(view, craft))
    tally = Tally(_fate(craft, each, loaded) for each in blows)
    return {each: tally[each] / tally.total() for each in CRAFT_FATES if tally[each]}


def _fate(craft: Counter, blow: CraftBlow, loaded: bool) -> str:
    whole = not craft.has(Status.WRECKED)
    if blow.points and whole:
        left = rating(craft) - craft.damage.points - blow.points
        return "destroyed" if left < 0 else "damaged" if left else "immobilized"
    return (
        "those aboard hit"
        if (whole and blow.harms_crew) or (loaded and blow.harms_passengers)
        else "unharmed"
    )
