"""Painting the marks of fire on a hex: a Blast Area, a SR or FFE, Residual FP, Fire Lanes and Acquisition."""

from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.faces import GREY, Acquisition, Blast, Tag
from kakazu_gt.render import scene
from kakazu_gt.render.chips import paint_chips, width_of
from kakazu_gt.render.pens import around, faded, pen, text_width, write

_FIRE, _TEXT_SIZE = "#c2280c", 11
_RESIDUAL, _ACQUIRED = "#86198f", "#0b47c2"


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


def paint_residual(painter: QPainter, firepower: int, aside: bool) -> None:
    """Residual FP is a burst, which stands `aside` in the hex's west corner if there are counters."""
    if aside:
        painter.translate(-32.5, 0)
    radius = 9.5 if aside else 17
    rays = ((radius * (0.72 if ray % 2 else 1), ray * pi / 10) for ray in range(20))
    painter.setPen(pen("#ffffff", 1.1))
    painter.setBrush(QColor(_RESIDUAL))
    painter.drawPolygon(QPolygonF([QPointF(sin(turn), cos(turn)) * reach for reach, turn in rays]))
    write(painter, QPointF(), str(firepower), radius * (1 if firepower < 10 else 0.8), "#ffffff", bold=True)


def paint_lane(painter: QPainter, at: QPointF, origin: QPointF, firepower: int) -> None:
    """A Fire Lane crosses a hex as an arrow that points away from its MG, with its FP on the shaft."""
    along = _direction(origin, at)
    _paint_arrow(painter, at - along * 22, along, 7, 51, firepower)


def paint_lane_aside(painter: QPainter, at: QPointF, origin: QPointF, firepower: int, row: int) -> None:
    """Counters hide a lane's arrow, so a short one stands in a `row` of the hex's west corner."""
    _paint_arrow(painter, at + QPointF(-31, -17 * row), _direction(origin, at), 0, 17, firepower)


def _direction(start: QPointF, end: QPointF) -> QPointF:
    away = QLineF(start, end).unitVector()
    return QPointF(away.dx(), away.dy())


def _paint_arrow(
    painter: QPainter, badge: QPointF, along: QPointF, behind: int, ahead: int, firepower: int
) -> None:
    tip, across = badge + along * ahead, QPointF(-along.y(), along.x())
    barbs = QPolygonF([tip - along * 8 + across * 6, tip, tip - along * 8 - across * 6])
    for line in (pen("#ffffff", 5), pen(_RESIDUAL, 2.6)):
        painter.setPen(line)
        painter.drawLine(badge - along * behind, tip)
        painter.drawPolyline(barbs)
    painter.setPen(pen("#ffffff", 1.1))
    painter.setBrush(QColor(_RESIDUAL))
    painter.drawEllipse(badge, 7.5, 7.5)
    write(painter, badge, str(firepower), 10, "#ffffff", bold=True)


def paint_acquisitions(painter: QPainter, acquisitions: tuple[Acquisition, ...]) -> None:
    """An acquired hex is in brackets. A tag in its east corner is hollow at -1, and full at -2."""
    for colour, width in (("#ffffff", 3.6), (_ACQUIRED, 1.8)):
        painter.setPen(pen(colour, width))
        for x, y in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            bracket = ((19, 31), (27, 31), (27, 23))
            painter.drawPolyline(QPolygonF([QPointF(x * across, y * down) for across, down in bracket]))
    for number, each in enumerate(acquisitions[:4]):
        tag = [Tag(f"{each.drm}{each.letter}", _ACQUIRED, hollow=each.drm == -1)]
        row = (number - (min(len(acquisitions), 4) - 1) / 2) * 10
        paint_chips(painter, tag, 24, row, min(width_of(tag), 18))
