"""The hexes that one click adds to a zone: all that it encloses, or all that are alike."""

from collections.abc import Set
from enum import StrEnum

from kakazu_gt.board import OCEAN, Board, Terrain
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.caves.complexes import complex_over


class Likeness(StrEnum):
    LEVEL = "level"
    TERRAIN = "terrain"
    COMPLEX = "complex"
    ISLAND = "island"


def joined_to(start: Hex, hexes: Set[Hex]) -> frozenset[Hex]:
    """This gives the hexes that can be reached from `start` without leaving the set."""
    found, edge = set[Hex](), {start} & hexes
    while edge:
        found |= edge
        edge = {other for hex in edge for other in hex.neighbours() if other in hexes} - found
    return frozenset(found)


def alike(game: Situation, hex: Hex, likeness: Likeness) -> frozenset[Hex]:
    """A hex may be in no complex, or on no island. A complex in play comes before a preset."""
    board = game.board
    match likeness:
        case Likeness.LEVEL:
            return frozenset(each for each in board.grid if _height(board, each) == _height(board, hex))
        case Likeness.TERRAIN:
            cover = _cover(board, hex)
            if not cover:
                return frozenset(each for each in board.grid if not _cover(board, each))
            return frozenset(each for each in board.grid if cover <= _cover(board, each))
        case Likeness.COMPLEX:
            complex = complex_over(game, hex) or board.complex_at(hex)
            return complex.hexes if complex else frozenset()
        case Likeness.ISLAND:
            return board.islands.get(board.island_at(hex) or "", frozenset())


def _height(board: Board, hex: Hex) -> tuple[int, bool]:
    """The sea is not taken with the land of its level."""
    return board.levels[hex], board.has(hex, *OCEAN)


def _cover(board: Board, hex: Hex) -> frozenset[Terrain]:
    return board.terrain[hex] - {Terrain.OPEN, Terrain.ROAD}
