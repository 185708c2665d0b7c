"""A Blast Area, and the counter of the SR or FFE."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.faces import GREY, Blast
from kakazu_gt.render import scene
from kakazu_gt.render.pens import around, faded, pen, text_width, write

_FIRE, _TEXT_SIZE = "#c2280c", 11


def paint_blast_area(painter: QPainter, hex: Hex, blast: Blast) -> None:
    if not blast.shelled:
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded("#ff5a1f", 0.27))
    painter.drawPolygon(scene.outline(hex))
    for line in (pen("#ffffff", 5), pen(_FIRE, 3)):
        painter.setPen(line)
        for side in blast.edges:
            painter.drawLine(scene.corner(hex, side), scene.corner(hex, side + 1))


def paint_blast_counter(painter: QPainter, at: QPointF, blast: Blast, row: int, aside: bool) -> None:
    """The counter stands above a target's label, and further `aside` if there are other counters."""
    name, middle = blast.counter, at + QPointF(0, (-30 if aside else -19) + 17 * row)
    painter.setPen(pen("#ffffff", 1.4))
    painter.setBrush(QColor(GREY if blast.planned else _FIRE))
    painter.drawRoundedRect(around(middle, text_width(name, _TEXT_SIZE, bold=True) + 10, 16), 4, 4)
    write(painter, middle, name, _TEXT_SIZE, "#ffffff", bold=True)
