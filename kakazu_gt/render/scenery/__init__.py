"""The picture of a map's terrain, drawn from its facts."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.render import scene


class Scenery:
    def __init__(self, board: Board) -> None:
        self._board = board

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        for hex in scene.hexes_in(self._board.grid, rect):
            painter.setBrush(level_colour(self._board, self._board.levels[hex]))
            painter.drawPolygon(scene.outline(hex))
        painter.restore()


def scenery_of(board: Board) -> Scenery:
    return Scenery(board)


def level_colour(board: Board, level: int) -> QColor:
    return QColor.fromHsv(max(20, min(140, 80 - 15 * level)), 90, 200)


def paint_swatch(painter: QPainter, rect: QRectF, kind: Terrain | Feature, rules: str) -> None:
    painter.fillRect(rect, QColor("#c9d8a0"))
