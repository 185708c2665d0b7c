"""Finding concealed units by trying to enter their Location (A12.15)."""

from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.play.combat.results.harm import random_selection
from kakazu_gt.play.dummies import dummies_removed
from kakazu_gt.play.revealing import reveal_hidden_units, reveal_shelter_of
from kakazu_gt.rules.position.discovery import unknown_enemies


def detected(game: Game, at: Location, mover: Side | None) -> Game:
    """Random Selection picks who loses his “?”, and with it any hidden shelter that he is in (A12.33)."""
    real = [each for each in unknown_enemies(game, at, mover) if not each.is_dummy]
    if not real:
        return dummies_removed(game, unknown_enemies(game, at, mover))
    game, seen = random_selection(game, real)
    game = reveal_hidden_units(game, at, mover, seen)
    for unit in seen:
        game = reveal_shelter_of(game, unit)
    return game
