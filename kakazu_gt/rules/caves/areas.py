"""The parts of a map in which a defence may have a cave complex."""

from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.special.gt import GT_ISLANDS


def areas_of(game: Situation) -> dict[str, frozenset[Hex]]:
    """A defence holds some of the map's preset complexes or, on GT, its islands."""
    board = game.board
    islands = {name: hexes for name, hexes in board.islands.items() if name in GT_ISLANDS}
    return {each.name: each.hexes for each in board.complexes} or islands
