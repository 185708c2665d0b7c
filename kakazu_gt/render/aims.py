"""Painting a picked weapon's Covered Arc and Bore Sighted hex."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPolygonF, QRadialGradient

from kakazu_gt.hexgrid import Hex, front_sides
from kakazu_gt.overlays.marks import WeaponAim
from kakazu_gt.render import scene
from kakazu_gt.render.pens import faded, pen, scale_of

_AIM = "#b3261e"
_REACH = 7  # hexes, by which the arc has faded away


def paint_aim(painter: QPainter, aim: WeaponAim) -> None:
    if aim.facing is not None:
        _paint_arc(painter, aim.hex, aim.facing)
    if aim.bore_sighted:
        _paint_crosshairs(painter, scene.centre(aim.bore_sighted))


def _paint_arc(painter: QPainter, hex: Hex, facing: int) -> None:
    """Its edges run down the two hex rows in front, which are inside it (C3.2)."""
    middle = scene.centre(hex)
    left, right = (scene.centre(hex.neighbour(side)) - middle for side in front_sides(facing))
    radius = QLineF(QPointF(), left).length() * _REACH

    def fading(colour: str, strength: float) -> QRadialGradient:
        gradient = QRadialGradient(middle, radius)
        gradient.setColorAt(0.5, faded(colour, strength))
        gradient.setColorAt(1, faded(colour, 0))
        return gradient

    rim = (left / 2, left * _REACH, (left + right) * _REACH, right * _REACH, right / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fading(_AIM, 0.14))
    painter.drawPolygon(QPolygonF([middle + each for each in rim]))
    for colour, width in (("#ffffff", 4.2), (_AIM, 2)):
        ink = pen(colour, width / scale_of(painter))
        ink.setBrush(fading(colour, 0.9))
        painter.setPen(ink)
        painter.drawLines([QLineF(middle + each / 2, middle + each * _REACH) for each in (left, right)])


def _paint_crosshairs(painter: QPainter, at: QPointF) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    arms = (QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1))
    for colour, width in (("#ffffff", 4.2), (_AIM, 2)):
        painter.setPen(pen(colour, width / scale_of(painter)))
        painter.drawEllipse(at, 20, 20)
        painter.drawLines([QLineF(at + each * 12, at + each * 28) for each in arms])
