"""The status card's figures: SAN, ELR and T-H Heroes (GT5, GT6, GT12)."""

from dataclasses import replace
from math import ceil
from typing import Any

from kakazu_gt.game.counters import Counter, Side
from kakazu_gt.game.state import Entry, Game, Phase
from kakazu_gt.game.units import InfantryType, Size
from kakazu_gt.rules.ruling import Note

_SNIPING = (Phase.PREP_FIRE, Phase.MOVEMENT, Phase.DEFENSIVE_FIRE, Phase.ADVANCING_FIRE)  # A14.1
_ELR = {"Elite": 5, "1st Line": 5, "2nd Line": 3, "Conscript": 3}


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
    """By the class that it has now."""
    rating = next((n for grade, n in _ELR.items() if unit.type.name.startswith(grade)), None)
    applies = game.board.rules == "GT" and unit.type.group == "Japanese"
    return Note(f"{unit.type.label}: ELR {rating}", "GT5") if applies and rating else None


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
