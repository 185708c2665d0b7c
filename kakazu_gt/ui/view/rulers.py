"""Rulers beside the map, for when hex names are too small to read."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.hexgrid.hexes import column_name
from kakazu_gt.render import scene
from kakazu_gt.render.pens import around
from kakazu_gt.ui.hex_names import HEX_NAMES
from kakazu_gt.ui.view.camera import Camera

RULER = 17


def paint_rulers(painter: QPainter, view: QWidget, grid: Grid, camera: Camera) -> None:
    """The rulers hug the map, and stay at the view's edge once the map has slid past it.

    Only there do they need paper. Beside the map it would hide the strip where counters wait to enter.
    """
    first = Hex(grid.columns[0], grid.rows[0]), Hex(grid.columns[0] | 1, grid.low_rows[0])
    last = Hex(grid.columns[-1], grid.rows[-1])
    shown = camera.transform.mapRect(scene.bounds([*first, last]))
    left, top = max(0, shown.left() - RULER - 1), max(0, shown.top() - RULER - 1)
    paper = view.palette().window().color().darker(112)
    if not top:
        painter.fillRect(QRectF(0, 0, view.width(), RULER), paper)
    font = view.font()
    font.setPixelSize(10)
    painter.setFont(font)
    painter.setPen(view.palette().windowText().color())
    if HEX_NAMES.naming.by_number:
        _paint_numbers(painter, grid, camera, top)
        return
    if not left:
        painter.fillRect(QRectF(0, 0, RULER, view.height()), paper)
    for column in grid.columns[:: ceil(17 / (1.5 * scene.HEX_SIDE * camera.scale))]:
        x = camera.to_view(scene.centre(Hex(column, 0))).x()
        if left + RULER < x < view.width():
            _write(painter, x, top + RULER / 2, column_name(column))
    for row in grid.rows[:: ceil(12 / (scene.HEX_HEIGHT * camera.scale))]:
        y = camera.to_view(scene.centre(Hex(0, row))).y()
        if top + RULER < y < view.height():
            _write(painter, left + RULER / 2, y, str(row))


def _paint_numbers(painter: QPainter, grid: Grid, camera: Camera, top: float) -> None:
    """Numbers run down the columns, so a column is headed by that of its first hex in view."""
    for column in grid.columns[:: ceil(28 / (1.5 * scene.HEX_SIDE * camera.scale))]:
        for row in grid.low_rows if column % 2 else grid.rows:
            at = camera.to_view(scene.centre(Hex(column, row)))
            if at.y() > top + RULER:
                _write(painter, at.x(), top + RULER / 2, HEX_NAMES.naming.name(Hex(column, row)))
                break


def _write(painter: QPainter, x: float, y: float, text: str) -> None:
    painter.drawText(around(QPointF(x, y), 60, RULER), Qt.AlignmentFlag.AlignCenter, text)
