"""Casualty VP (A26.2), and the log line for counters that leave the game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Entry, Game
from kakazu_gt.game.units import InfantryType, Size, VehicleType
from kakazu_gt.game.view import about

_BY_SIZE = {Size.SQUAD: 2, Size.CREW: 2, Size.HALF_SQUAD: 1, Size.HERO: 0}


def worth(counter: Counter) -> int:
    type = counter.type
    if isinstance(type, InfantryType) and type.size is Size.LEADER:
        leadership = type.leadership
        if counter.side is Side.JAPANESE and counter.has(Status.WOUNDED):
            leadership += 1  # His wounded side is face up (G1.65).
        return 1 + max(0, -leadership)
    if isinstance(type, InfantryType):
        return _BY_SIZE[type.size]
    return type.vp if isinstance(type, VehicleType) else 2 * (counter.kind is Kind.GUN)


def weapons_of(counters: Iterable[Counter]) -> list[Counter]:
    """These are the weapons that they carry, each marked hidden if the enemy cannot see it."""
    return [
        weapon.marked(Status.HIDDEN, on=each.has(Status.HIDDEN, Status.CONCEALED))
        for each in counters
        for weapon in each.load
    ]


def fate_of(counters: Sequence[Counter], fate: str) -> Entry:
    """The line names the counters and all that they carry."""
    return about([*counters, *weapons_of(counters)], lambda who: f"{who}: {fate}")


def credited(game: Game, side: Side, points: int) -> Game:
    card = game.card
    if side is Side.AMERICAN:
        return replace(game, card=replace(card, american_cvp=max(0, card.american_cvp + points)))
    return replace(game, card=replace(card, japanese_cvp=max(0, card.japanese_cvp + points)))


def scored(game: Game, lost: Iterable[Counter]) -> Game:
    """What was captured has been counted already."""
    for each in lost if game.turn else ():
        if each.side and not each.has(Status.CAPTURED):
            game = credited(game, each.side.enemy, worth(each))
    return game


def capture_bonus(game: Game, side: Side) -> int:
    """What doubling adds as a scenario ends: nothing on GT (A26.222, GT10)."""
    held = (each for each in game.counters if each.side is side and each.has(Status.CAPTURED))
    return 0 if game.board.rules == "GT" else sum(map(worth, held))
