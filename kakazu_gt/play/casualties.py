"""Counters that are lost or captured, and the Casualty VP for them (A26.2)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.narration import report
from kakazu_gt.play.weapons import as_dropped, owned_by
from kakazu_gt.rules.combat.morale import face_of
from kakazu_gt.rules.combat.victory_points import worth


def cvp_credited(game: Game, side: Side, points: int, unseen: bool = False) -> Game:
    """A side earns Casualty VP. It learns of those for an `unseen` loss only as the game ends."""
    seen, secret = game.card.cvp_seen(side), game.card.cvp_unseen(side)
    seen, secret = (seen, secret + points) if unseen else (seen + points, secret)
    return replace(game, card=game.card.with_cvp(side, max(0, seen), max(0, secret)))


def is_unseen(game: Game, counter: Counter) -> bool:
    """The enemy does not know what a counter is if it, its bearer or its craft is a secret."""
    holders = (counter, game.bearer_of(counter), game.by_id.get(counter.aboard or ""))
    return any(each and each.is_secret for each in holders)


def losses_scored(game: Game, lost: Iterable[Counter]) -> Game:
    """The enemy earns VP for counters lost in play. What was captured has been counted already."""
    if game.turn:
        for each in lost:
            if each.side and not each.has(Status.CAPTURED):
                game = cvp_credited(game, each.side.enemy, worth(each), is_unseen(game, each))
    return game


def lost(game: Game, kind: str, counters: Sequence[Counter], **details: Any) -> Game:
    """The counters are eliminated with all that they carry, and the log says so."""
    return report(losses_scored(game, counters).without(*counters), kind, counters, **details)


def eliminated_leaving_weapons(game: Game, gone: Sequence[Counter]) -> Game:
    """The counters are eliminated, and leave any weapons that are not among them (A4.431).

    A Passenger's weapons stay aboard, unless the craft is lost too.
    """
    ids = {each.id for each in gone}
    dropped = [
        as_dropped(weapon, each, Location(each.hex) if each.aboard in ids else each.location)
        for each in gone
        for weapon in each.load
        if weapon.id not in ids and not (each.is_hero and face_of(each).tank_hunter)  # G1.425
    ]
    game = losses_scored(game, gone).without(*gone)
    return game.added(*(each.marked(Status.CONCEALED, on=False) for each in dropped))


def captured(game: Game, prize: Counter) -> tuple[Game, Counter]:
    """The game is given its new score, and the prize is given as its captors have it."""
    assert prize.side
    retaken, captor = prize.has(Status.CAPTURED), prize.side.enemy
    if retaken:
        game = cvp_credited(game, prize.side, -worth(prize))
    else:
        game = cvp_credited(game, captor, worth(prize))
    return game, owned_by(prize, captor).revealed().marked(Status.CAPTURED, on=not retaken)
