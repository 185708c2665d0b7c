"""The key to the terrain."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from kakazu_gt.board import Board
from kakazu_gt.ui.panels.samples import sample
from kakazu_gt.ui.widgets import PanelList


class KeyPanel(PanelList):
    """Filled when first shown, since drawing the samples would slow the start."""

    def __init__(self) -> None:
        super().__init__("Terrain key")
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)

    def set_board(self, board: Board) -> None:
        self._board = board
        self.clear()
        if self.isVisible():
            self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self.count():
            self._fill()

    def _fill(self) -> None:
        from kakazu_gt.overlays.sheet import terrain_key  # Late, for a quick start.
        from kakazu_gt.render.legend import paint_key_entry

        for words, entry in terrain_key(self._board, self._board.levels):
            QListWidgetItem(sample(partial(paint_key_entry, board=self._board, entry=entry)), words, self)
