"""Where a Shipboard Observer may be (GT11, G14.62)."""

from kakazu_gt.board import Board, Terrain
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.ruling import Note


def cannot_observe(board: Board, hex: Hex) -> Note | None:
    on_the_edge = 6 - len(board.grid.sides(hex))
    if not (board.has(hex, Terrain.DEEP_OCEAN) and on_the_edge):
        return Note("A Shipboard Observer is in a Deep Ocean hex on the board's edge", "GT11")
    return Note("His hex must have two hexsides on the edge", "G14.62") if on_the_edge < 2 else None


def masthead(hex: Hex) -> Location:
    return Location(hex, Place.MASTHEAD)


def observer_for(view: Situation, picked: Hex | None) -> Hex | None:
    """The picked hex is used, unless play has begun and others were declared (GT11)."""
    declared = view.card.observers
    if declared and (not picked or (view.turn and picked not in declared)):
        return declared[0]
    return picked


def cannot_declare(game: Situation, hex: Hex) -> Note | None:
    if hex not in game.card.observers and (refusal := cannot_observe(game.board, hex)):
        return refusal
    if game.turn:
        return Note("Observers are declared before a scenario or Assault Period begins", "GT11")
    return None
