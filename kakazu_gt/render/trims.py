"""The marks that line a cave complex's border. They face inwards, and each complex has its own."""

from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from kakazu_gt.overlays.marks import Border
from kakazu_gt.render.thread_cache import kept_per_thread

DEPTH = 5.4  # The marks reach this far in from the line, and so stop short of a hex's name.
_SPACING = 11.5


def trim_along(border: Border, line: QLineF) -> QPainterPath:
    """The marks stand on the right of the line, and keep out of its corners."""
    count = max(1, round(line.length() / _SPACING) - 1)
    path = QPainterPath()
    for number in range(count):
        at = line.pointAt(0.5 + (number - (count - 1) / 2) * _SPACING / line.length())
        path.addPath(QTransform().translate(at.x(), at.y()).rotate(-line.angle()).map(_mark(border)))
    return path


def sides_of(outline: QPainterPath) -> list[QLineF]:
    return [QLineF(*ends) for loop in outline.toSubpathPolygons() for ends in pairwise(loop.toList())]


@kept_per_thread
def _mark(border: Border) -> QPainterPath:
    """One mark is drawn as it hangs from a line that runs east through the origin."""
    path, half = QPainterPath(), _SPACING / 2
    match border:
        case Border.TEETH:
            path.addPolygon(QPolygonF([QPointF(-4.6, 0), QPointF(4.6, 0), QPointF(0, DEPTH + 0.4)]))
        case Border.BEADS:
            path.addEllipse(QPointF(0, DEPTH - 1.7), 2, 2)
        case Border.COMB:
            for x in (-half / 2, half / 2):
                path.addRect(QRectF(x - 0.65, 0, 1.3, DEPTH))
        case Border.BLOCKS:
            path.addRect(QRectF(-2.9, 0, 5.8, DEPTH - 0.6))
        case Border.RAIL:
            path.addRect(QRectF(-half, DEPTH - 2.2, _SPACING, 1.6))
        case Border.LOOPS:
            for radius in (DEPTH - 0.4, DEPTH - 1.8):
                path.moveTo(-radius, 0)
                path.arcTo(QRectF(-radius, -radius, 2 * radius, 2 * radius), 180, 180)
        case Border.SLANTS:
            for x in (-half, 0):
                corners = ((x - 1, 0), (x + 1.2, 0), (x + 6.2, DEPTH), (x + 4, DEPTH))
                path.addPolygon(QPolygonF([QPointF(*each) for each in corners]))
                path.closeSubpath()
        case Border.TEES:
            path.addRect(QRectF(-0.7, 0, 1.4, DEPTH - 1.5))
            path.addRect(QRectF(-3, DEPTH - 1.5, 6, 1.5))
    path.closeSubpath()
    return path
