"""How an event tells where a shell came down, which may be off the map."""

from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import Hex


def if_on_map(game: Game, hex: Hex) -> Hex | None:
    return hex if hex in game.board.grid else None


def where_words(game: Game, hex: Hex) -> str:
    return f"in {hex}" if hex in game.board.grid else "off the map"
