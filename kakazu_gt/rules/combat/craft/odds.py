"""The chance of each fate for a landing craft under fire."""

from collections import Counter as Tally
from collections.abc import Iterable

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.craft.blows import Blow
from kakazu_gt.rules.combat.craft.hulls import rating

_FATES = ("destroyed", "immobilized", "damaged", "those aboard hit", "unharmed")


def craft_odds(craft: Counter, blows: Iterable[Blow]) -> dict[str, float]:
    """The blows are equally likely, and the worst fate comes first."""
    tally = Tally(_fate(craft, each) for each in blows)
    return {each: tally[each] / tally.total() for each in _FATES if tally[each]}


def _fate(craft: Counter, blow: Blow) -> str:
    if blow.points and not craft.has(Status.WRECKED):
        left = rating(craft) - craft.damage.points - blow.points
        return "destroyed" if left < 0 else "damaged" if left else "immobilized"
    return "those aboard hit" if blow.harms_crew or blow.harms_passengers else "unharmed"
