"""Painting a picked weapon's Covered Arc and Bore Sighted hex."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPolygonF, QRadialGradient

from kakazu_gt.hexgrid import Hex, front_sides
from kakazu_gt.overlays.marks import WeaponAim
from kakazu_gt.render import scene
from kakazu_gt.render.pens import faded, pen, scale_of

_AIM = "#b3261e"
_REACH = 9  # hexes, by which the arc has faded away


def paint_aim(painter: QPainter, aim: WeaponAim) -> None:
    if aim.facing is not None:
        _paint_arc(painter, aim.hex, aim.facing)
    if aim.bore_sighted:
        _paint_crosshairs(painter, scene.centre(aim.bore_sighted))


def _paint_arc(painter: QPainter, hex: Hex, facing: int) -> None:
    """An arc's edges run outside the two hex rows in front, along hexsides, and cross no counter (C3.2)."""
    middle = scene.centre(hex)
    left, right = front_sides(facing)
    edges = (_edge(hex, left, (left - 1) % 6), _edge(hex, right, (right + 1) % 6))
    radius = QLineF(middle, scene.centre(hex.neighbour(left))).length() * _REACH
    for colour, width in (("#ffffff", 5.4), (_AIM, 2.8)):
        fading = QRadialGradient(middle, radius)
        fading.setColorAt(0.6, faded(colour, 0.95))
        fading.setColorAt(1, faded(colour, 0))
        ink = pen(colour, width / scale_of(painter))
        ink.setBrush(fading)
        painter.setPen(ink)
        for edge in edges:
            painter.drawPolyline(edge)


def _edge(hex: Hex, along: int, outside: int) -> QPolygonF:
    """The row runs `along` one direction from the hex, and the edge keeps to its `outside`."""
    corners = []
    for _ in range(_REACH):
        ahead = hex.neighbour(along)
        beside = (hex.neighbour(outside), ahead.neighbour(outside))
        # A corner lies midway between the three hexes that meet at it.
        for trio in ((hex, ahead, beside[0]), (ahead, *beside)):
            corners.append(sum(map(scene.centre, trio), QPointF()) / 3)
        hex = ahead
    return QPolygonF(corners)


def _paint_crosshairs(painter: QPainter, at: QPointF) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    arms = (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1))
    for colour, width in (("#ffffff", 4.2), (_AIM, 2)):
        painter.setPen(pen(colour, width / scale_of(painter)))
        painter.drawEllipse(at, 20, 20)
        painter.drawLines([QLineF(at + each * 12, at + each * 28) for each in arms])
