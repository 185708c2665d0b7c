"""Painting a designer's arrow, straight or bent."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from kakazu_gt.overlays.marks import Border, Layer, Pattern
from kakazu_gt.render.pens import dashed, faded, pen, ruled

_HEAD, _HALF_HEAD, _HALF_SHAFT = 34, 20, 7
_STEP = 4  # The shaft is outlined, and barred, in steps of this length.


def paint_design_arrow(painter: QPainter, curve: QPolygonF, layer: Layer) -> None:
    """An arrow is solid, or else white with bars or a dashed edge, so that the sides differ in grey."""
    spine = QPainterPath()
    spine.addPolygon(curve)
    neck = max(_STEP, spine.length() - _HEAD)
    along = [
        spine.pointAtPercent(spine.percentAtLength(each)) for each in (*range(0, int(neck), _STEP), neck)
    ]
    head = QLineF(along[-1], curve.last())
    ribs = [
        _across(at, QLineF(before, after), _HALF_SHAFT)
        for before, at, after in zip([along[0], *along], along[:-1], along[1:], strict=False)
    ]
    ribs.append(_across(along[-1], head, _HALF_SHAFT))
    barbs = _across(head.pointAt(-3 / _HEAD), head, _HALF_HEAD)
    left, right = [each.p1() for each in ribs], [each.p2() for each in reversed(ribs)]
    shape = QPainterPath()
    shape.addPolygon(QPolygonF([*left, barbs.p1(), curve.last(), barbs.p2(), *right]))
    shape.closeSubpath()
    painter.save()
    if layer.pattern is Pattern.PLAIN and layer.border is Border.LINE:
        painter.fillPath(shape, faded(layer.colour, 0.88))
        painter.strokePath(shape, pen("#ffffff", 2.5))
    else:
        painter.fillPath(shape, faded("#ffffff", 0.88))
        if layer.pattern is not Pattern.PLAIN:
            painter.setPen(ruled(layer.colour, 4.5))
            painter.drawLines(ribs[2::3])
        edge = dashed(layer.colour, 3, 8, 4) if layer.border is Border.DASHED else pen(layer.colour, 2.5)
        painter.strokePath(shape, edge)
    painter.restore()


def _across(at: QPointF, heading: QLineF, half: float) -> QLineF:
    normal = QLineF.fromPolar(half, heading.angle() + 90).p2()
    return QLineF(at + normal, at - normal)
