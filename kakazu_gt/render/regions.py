"""The outline of a set of hexes, and hatching for it."""

import math
from collections.abc import Set
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from kakazu_gt.hexgrid import CORNERS, Hex
from kakazu_gt.overlays.marks import Pattern
from kakazu_gt.render.scene import xy

Loop = list[tuple[float, float]]

_SIDES = list(pairwise([*CORNERS, CORNERS[0]]))


def borders(hexes: Set[Hex]) -> list[Loop]:
    """Each border is closed, and has the region on its right."""
    centres = {hex.centre for hex in hexes}
    onward = {
        (x + x1, y + y1): (x + x2, y + y2)
        for x, y in sorted(centres)
        for (x1, y1), (x2, y2) in _SIDES
        if (x + x1 + x2, y + y1 + y2) not in centres  # The two corners sum to the neighbour's centre.
    }
    loops = []
    while onward:
        corner, loop = next(iter(onward)), []
        while corner in onward:
            loop.append(xy(corner))
            corner = onward.pop(corner)
        loops.append(loop)
    return loops


def inset(loops: list[Loop], depth: float) -> QPainterPath:
    """The region is drawn in from its border, so that the edges of two that touch both show."""
    path = QPainterPath()
    for loop in loops:
        points = []
        for before, (x, y), after in zip([loop[-1], *loop], loop, [*loop[1:], loop[0]], strict=False):
            # Hexsides meet at 120°, so the mitre is square to the chord between the corners on either side.
            across, down = after[0] - before[0], after[1] - before[1]
            reach = depth / math.sin(math.pi / 3) / math.hypot(across, down)
            points.append(QPointF(x - down * reach, y + across * reach))
        path.addPolygon(QPolygonF(points))
        path.closeSubpath()
    return path


def hatching(pattern: Pattern, rect: QRectF, gap: float) -> list[QLineF]:
    """The lines cover a rectangle, and are placed alike whichever rectangle is asked for."""
    lines = []
    middle, radius = rect.center(), math.hypot(rect.width(), rect.height()) / 2
    for angle in map(math.radians, pattern.value):
        along, normal = QPointF(math.cos(angle), -math.sin(angle)), QPointF(math.sin(angle), math.cos(angle))
        offset = QPointF.dotProduct(middle, normal)
        for number in range(math.floor((offset - radius) / gap), math.ceil((offset + radius) / gap) + 1):
            through = middle + normal * (number * gap - offset)
            lines.append(QLineF(through - along * radius, through + along * radius))
    return lines
