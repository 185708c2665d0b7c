"""Flat hexes, straight from the board, which stand in for terrain that is still being drawn."""

from collections.abc import Container

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from kakazu_gt.board import PIERS, Board, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render import scene
from kakazu_gt.render.scenery.palette import DEEP_OCEAN, SAND, SHALLOW_OCEAN, level_shade

_SEASIDE = {
    Terrain.DEEP_OCEAN: DEEP_OCEAN,
    Terrain.BEACH: SAND,
    **dict.fromkeys((Terrain.SHALLOW_OCEAN, *PIERS), SHALLOW_OCEAN),
}
_HEXAGON = scene.outline(Hex(0, 0)).translated(-scene.centre(Hex(0, 0)))


def paint_sketch(painter: QPainter, rect: QRectF, board: Board, hexes: Container[Hex]) -> None:
    """Those of the hexes that show in `rect` are filled with the colour of their level, or of the sea."""
    levels = set(board.levels.values())
    shades = {level: QBrush(QColor(level_shade(level, min(levels), max(levels)))) for level in levels}
    seaside = {
        hex: QBrush(QColor(colour))
        for kind, colour in reversed(_SEASIDE.items())
        for hex in board.hexes_with(kind)
    }
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # It would leave seams.
    painter.setPen(Qt.PenStyle.NoPen)
    for hex in scene.hexes_in(board.grid, rect):
        if hex in hexes:
            painter.setBrush(seaside.get(hex) or shades[board.levels[hex]])
            painter.drawConvexPolygon(_HEXAGON.translated(scene.centre(hex)))
    painter.restore()
