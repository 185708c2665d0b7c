"""The key to the terrain."""

from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from kakazu_gt.board import Board
from kakazu_gt.overlays.sheet import terrain_key
from kakazu_gt.render.legend import paint_key_entry
from kakazu_gt.ui.panels.samples import sample
from kakazu_gt.ui.widgets import PanelList


class KeyPanel(PanelList):
    """It is filled only while it shows, since the samples are slow to draw."""

    def __init__(self, board: Board) -> None:
        super().__init__("Terrain key")
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self._board = board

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
        for words, entry in terrain_key(self._board, self._board.levels):
            QListWidgetItem(sample(partial(paint_key_entry, board=self._board, entry=entry)), words, self)
