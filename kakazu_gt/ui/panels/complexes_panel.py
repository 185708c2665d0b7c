"""The cave complexes: hexes, capacity and neighbours."""

from functools import partial

from PySide6.QtWidgets import QListWidgetItem

from kakazu_gt.board import Board
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.overlays.layers import complex_layer
from kakazu_gt.render.layers import paint_layer_sample
from kakazu_gt.ui.panels.browser import Browser
from kakazu_gt.ui.panels.markup import link, tag
from kakazu_gt.ui.panels.samples import sample


class ComplexesPanel(Browser):
    def __init__(self) -> None:
        super().__init__("Cave complexes")
        self.page.followed.connect(lambda row: self.list.setCurrentRow(int(row)))

    def set_board(self, board: Board) -> None:
        self._board = board
        self.let_go()
        self.list.clear()
        for complex in board.complexes:
            icon = sample(partial(paint_layer_sample, layer=complex_layer(board, complex)))
            QListWidgetItem(icon, complex.title, self.list)
        self.page.write(tag("p", "Choose a complex to frame it on the map.", "quiet"))

    def show_entry(self, row: int) -> None:
        board = self._board
        complex = board.complexes[row]
        touches = "".join(
            f"<p>{link(str(board.complexes.index(other)), other.name)}, "
            f"along {count} hexside{'s' * (count > 1)}</p>"
            for other, count in board.touching(complex).items()
        )
        self.page.write(
            tag("h2", complex.title)
            + tag("p", f"Capacity {complex.capacity} squads (KR6)")
            + tag("h3", f"{len(complex.hexes)} hexes")
            + tag("p", hex_list(complex.hexes))
            + tag("h3", "Touches")
            + (touches or tag("p", "No other complex"))
        )
        self.lit.emit(complex_layer(board, complex))
