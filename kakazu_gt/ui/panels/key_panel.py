"""The key to the terrain."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QShowEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from kakazu_gt.board import OCEAN, Board, Feature, Terrain
from kakazu_gt.render.scenery import level_colour, paint_swatch
from kakazu_gt.rules.hex_facts import level_text
from kakazu_gt.ui.panels.samples import sample
from kakazu_gt.ui.widgets import PanelList

_HEXSIDES = {Feature.CLIFF: "Cliff", Feature.WALL: "Wall", Feature.HEDGE: "Hedge"}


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
        board = self._board
        levels = {level for hex, level in board.levels.items() if not board.has(hex, Terrain.BEACH, *OCEAN)}
        for level in sorted(levels, reverse=True):
            icon = sample(partial(_paint_plain, colour=level_colour(board, level)))
            QListWidgetItem(icon, f"Level {level_text(level)}", self)
        kinds: dict[Terrain | Feature, str] = {
            kind: kind.words.capitalize()
            for kind in Terrain
            if kind is not Terrain.OPEN and board.hexes_with(kind)
        }
        kinds |= {feature: name for feature, name in _HEXSIDES.items() if board.hexsides_with(feature)}
        for kind, name in kinds.items():
            QListWidgetItem(sample(partial(paint_swatch, kind=kind, rules=board.rules)), name, self)


def _paint_plain(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    painter.fillRect(rect, colour)
