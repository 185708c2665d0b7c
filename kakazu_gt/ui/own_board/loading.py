"""Reading the board that a layout names, as an underlay."""

from pathlib import Path

from kakazu_gt.board import Board
from kakazu_gt.errors import BadInput
from kakazu_gt.game.layout import Layout
from kakazu_gt.render.underlay import Underlay, image_of


def underlay_for(layout: Layout, board: Board) -> Underlay | None:
    if not layout.board:
        return None
    from kakazu_gt.files.board_art import read_art  # Late, because it imports Pillow.

    art = read_art(Path(layout.board), board)
    fit = art.fit or layout.fit
    if not fit:
        raise BadInput(f"{layout.board} is not a board that we know. Align it first: View > Your own board.")
    return Underlay(image_of(art.size, art.pixels), fit, art.credit, layout.art / 100)
