"""Snipers (A14)."""

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.play.conditions import snipers_prompted


def sniper_may_wake(game: Game, faces: Faces, roller: Side | None) -> Game:
    """Every To Hit, MC, TC, IFT and Entrenching DR comes here, with the side that rolled it (A14.1)."""
    return snipers_prompted(game, faces)
