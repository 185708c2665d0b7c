"""Painting the line of a shot or a move that has just been made."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPolygonF

from kakazu_gt.overlays.marks import Trail
from kakazu_gt.render import scene
from kakazu_gt.render.pens import pen, scale_of

_SHOT, _MOVE = "#d81e1e", "#5b3a00"
_CLEARANCE, _BARB = 21, 11  # A line stops short of the counters at its ends.
_CLEAR_OF_TAGS = 30  # A mover's tags say how it moves, and its line has room to spare them.


def paint_trail(painter: QPainter, trail: Trail) -> None:
    points = [scene.centre(each) for each in trail.hexes]
    back = QLineF(points[-1], points[-2])
    if trail.shot:
        points[0] += _along(back.angle() + 180, _CLEARANCE)
    tip = points[-1] = points[-1] + _along(back.angle(), _CLEARANCE if trail.shot else _CLEAR_OF_TAGS)
    head = [tip + _along(back.angle() - 28, _BARB), tip, tip + _along(back.angle() + 28, _BARB)]
    for colour, width in (("#ffffff", 6), (_SHOT if trail.shot else _MOVE, 3)):
        painter.setPen(pen(colour, width / scale_of(painter)))
        for line in (points, head):
            painter.drawPolyline(QPolygonF(line))


def _along(degrees: float, length: float) -> QPointF:
    return QLineF.fromPolar(length, degrees).p2()
