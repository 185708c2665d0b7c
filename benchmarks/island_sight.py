"""The pixel judge on Gavutu-Tanambogo, whose Slight beaches lift some lines (G13.21)."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
from board_pixels import Artwork
from board_sight import BoardSight, Truth, lay_thread, random_lines

from kakazu_gt.board import OCEAN, PIERS, Board, Terrain
from kakazu_gt.hexgrid import Hex


def island_lines(board: Board, count: int, seed: int) -> list[tuple[Hex, Hex]]:
    """Random lines that pass over some land. Those that meet a pier, which fills its hex, are left out."""
    lines = []
    for one, other in random_lines(board, 6 * count, seed):
        thread = lay_thread(board, one, other)
        met = [hex for step in thread.steps + thread.touches for hex in step.hexes]
        if not any(board.has(hex, *PIERS) for hex in met) and not all(board.has(hex, *OCEAN) for hex in met):
            lines.append((one, other))
    return lines[:count]


class IslandSight:
    """A line that crosses or follows a beach's inland edge is judged with the beach and sea at level 0."""

    def __init__(self, board: Board, art: Artwork, own_spill_blocks: bool = False) -> None:
        self.board = board
        self.beach = board.hexes_with(Terrain.BEACH)
        self.land = set(board.grid) - self.beach - board.hexes_with(*OCEAN, *PIERS)
        self.plain = BoardSight(board, art, own_spill_blocks)
        self.lifted = BoardSight(
            replace(board, levels={hex: max(level, 0) for hex, level in board.levels.items()}),
            replace(art, level=np.maximum(art.level, 0)),
            own_spill_blocks,
        )

    def judge(self, one: Hex, other: Hex) -> Truth:
        touching = (
            step.hexes + following.hexes
            for step, following in pairwise(lay_thread(self.board, one, other).steps)
        )
        lifted = any(
            near.range_to(far) == 1
            for hexes in touching
            for near in self.beach.intersection(hexes)
            for far in self.land.intersection(hexes)
        )
        return (self.lifted if lifted else self.plain).judge(one, other)
