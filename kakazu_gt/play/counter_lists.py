"""Small helpers for lists of counters."""

from collections.abc import Collection, Iterable, Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.landing.manifest import passengers


def ids_of(units: Iterable[Counter]) -> tuple[CounterId, ...]:
    return tuple(each.id for each in units)


def distinct(counters: Iterable[Counter]) -> list[Counter]:
    """Each counter is listed once, where it first comes."""
    return list({each.id: each for each in counters}.values())


def survivors(game: Situation, ids: Iterable[CounterId]) -> list[Counter]:
    """These are the named counters that are still in the game, in the order named."""
    return [game.by_id[id] for id in ids if id in game.by_id]


def added_since(before: Situation, game: Situation) -> list[Counter]:
    """These counters are new. A counter gets its id only as it is added, so this is how to find it."""
    return [each for each in game.counters if each.id not in before.by_id]


def with_passengers(game: Situation, counters: Sequence[Counter]) -> list[Counter]:
    """The counters are followed by all that is aboard them."""
    aboard = [each for craft in counters if craft.is_carrier for each in passengers(game, craft)]
    return distinct([*counters, *aboard])


def in_stack_order(game: Situation, ids: Collection[CounterId]) -> list[Counter]:
    """These are the named counters that are still in the game, in the game's own order."""
    return [each for each in game.counters if each.id in ids]
