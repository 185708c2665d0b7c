"""Which Infantry mans each of the Guns in one Location (A4.43, A5.5)."""

from collections.abc import Collection

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.statuses import Status


def manning(counters: Collection[Counter]) -> dict[CounterId, Counter]:
    """Each Gun's id gives the one of these counters that possesses it.

    Until play has settled that, each Gun takes one of its side's crews, or else another MMC.
    """
    guns = [each for each in counters if each.kind is Kind.GUN and not each.gunnery.unmanned]
    if not guns:
        return {}
    busy = {each.gunnery.manned_by for each in guns}
    free = [each for each in counters if each.half_squads and each.id not in busy]
    free.sort(key=lambda each: (not each.is_crew, each.has(Status.BROKEN), -each.half_squads))
    crews = {}
    for gun in guns:
        settled = gun.gunnery.manned_by
        choices = [each for each in counters if each.id == settled] if settled else free
        if crew := next((each for each in choices if each.side is gun.side), None):
            crews[gun.id] = crew
            free = [each for each in free if each.id != crew.id]
    return crews


def gun_crews(counters: Collection[Counter]) -> int:
    """This counts the crews and HS that man a Gun, each of which stacks as a squad (A5.5)."""
    return len({each.id for each in manning(counters).values() if each.half_squads == 1})
