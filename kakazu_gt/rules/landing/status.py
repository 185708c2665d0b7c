"""The status card's figures: SAN, ELR and T-H Heroes (GT5, GT6, GT12)."""

from dataclasses import replace
from math import ceil
from typing import Any

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Entry, Game, Phase
from kakazu_gt.game.units import InfantryType, Quality, Size
from kakazu_gt.rules.ruling import Note

_SNIPING = (Phase.PREP_FIRE, Phase.MOVEMENT, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE)  # A14.1
_ELR = {Quality.ELITE: 5, Quality.FIRST_LINE: 5, Quality.SECOND_LINE: 3, Quality.CONSCRIPT: 3}


def san(game: Game, side: Side) -> int:
    """Under 2 there is no Sniper."""
    card = game.card
    if side is Side.JAPANESE:
        return max(0, card.japanese_san - card.japanese_san_lost)
    return max(0, (6 if card.period <= 1 and game.turn <= 3 else 3) - card.american_san_lost)


def sniper_prompt(game: Game, faces: tuple[int, ...]) -> Game:
    """After a DR that could be a To Hit, MC, TC, IFT or Entrenching one."""
    due = game.board.rules == "GT" and game.turn and game.phase in _SNIPING and len(faces) == 2
    for side in (each for each in Side if due and san(game, each) == sum(faces)):
        own, other = side.capitalize(), side.enemy.capitalize()
        game = game.noted(
            f"{own} SAN! If the {other} side rolled that, the {own} Sniper attacks on a dr of 1 or 2 (GT6)"
        )
    return game


def elr(game: Game, unit: Counter) -> Note | None:
    """A Japanese squad or half-squad on GT has the ELR of the class that it has now."""
    type = unit.type
    if game.board.rules != "GT" or type.nationality is not Side.JAPANESE:
        return None
    if isinstance(type, InfantryType) and type.quality and type.size in (Size.SQUAD, Size.HALF_SQUAD):
        return Note(f"{type.label}: ELR {_ELR[type.quality]}", "GT5")
    return None


def hero_allowance(game: Game) -> int:
    """A tenth of the Japanese squads, rounded up (G1.421). Until play begins it follows the setup."""
    if game.turn:
        return game.card.heroes
    squads = sum(
        each.side is Side.JAPANESE and isinstance(each.type, InfantryType) and each.type.size is Size.SQUAD
        for each in game.counters
    )
    return ceil(squads / 10)


def is_tank_hunter(game: Game, counter: Counter) -> bool:
    """A Japanese hero who comes into a game on GT."""
    return counter.is_hero and counter.side is Side.JAPANESE and game.board.rules == "GT" and bool(game.turn)


def no_more_heroes(view: Game) -> Note | None:
    """The Americans are never told."""
    spent = view.view is not Side.AMERICAN and view.card.heroes_used >= view.card.heroes
    return Note("The allowance of T-H Heroes is used up", "GT12") if spent else None


def adjusted(game: Game, field: str, by: int, words: str) -> Game:
    value = max(0, getattr(game.card, field) + by)
    entry = Entry(f"{words}: {value}", Side.JAPANESE if field.startswith("heroes") else None)
    change: dict[str, Any] = {field: value}
    return replace(game, card=replace(game.card, **change)).noted(entry)
