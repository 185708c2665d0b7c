"""Removing the Dummies that have been found out (A12.11)."""

from collections.abc import Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.close.contact import shares_with_enemy


def dummies_settled(game: Game) -> Game:
    """A Dummy goes with its “?”, if it is broken or pinned (A12.14), and before Close Combat (A11.19)."""
    found = [each for each in game.counters if each.is_dummy and _is_found_out(game, each)]
    return dummies_removed(game, found)


def dummies_removed(game: Game, dummies: Sequence[Counter]) -> Game:
    for each in dummies:
        game = report(game.without(each), "dummy_removed", side=each.side, at=each.location)
    return game


def _is_found_out(game: Game, dummy: Counter) -> bool:
    if not dummy.is_secret or dummy.has(Status.BROKEN, Status.PINNED):
        return bool(game.turn)
    return game.in_phase(Phase.CLOSE_COMBAT) and shares_with_enemy(game, dummy)
