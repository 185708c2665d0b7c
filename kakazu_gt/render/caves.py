"""Painting cave mouths, sites, Covered Arcs, tunnels and the diagram of complexes."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.faces import CaveMark, Diagram
from kakazu_gt.render import scene
from kakazu_gt.render.chips import ROCK, paint_arrow
from kakazu_gt.render.faces import HIDDEN
from kakazu_gt.render.pens import around, faded, pen, scale_of, text_width, write

SITE = "#ff2d95"
_DARK = "#17140f"
_EDGE = scene.HEX_HEIGHT / 2


def paint_cave(painter: QPainter, mark: CaveMark) -> None:
    """A cave is an arch of rock on its hexside, with the start of its Covered Arc, about its hex's centre.

    A hidden one has the violet edge of a hidden counter, and an eliminated one is grey, with no arc.
    """
    painter.rotate(60 * mark.side)
    fill, edge = _cave_colours(mark.hidden, mark.eliminated)
    if not mark.eliminated:
        _paint_arc_start(painter, edge)
    arch = QPainterPath(QPointF(-15, -_EDGE))
    arch.arcTo(around(QPointF(0, -_EDGE), 30, 40), 180, 180)
    arch.closeSubpath()
    painter.strokePath(arch, pen("#ffffff", 4))
    painter.fillPath(arch, QColor(fill))
    painter.strokePath(arch, pen(edge, 2, Qt.PenStyle.DashLine if mark.hidden else Qt.PenStyle.SolidLine))
    painter.translate(0, 9 - _EDGE)
    painter.rotate(-60 * mark.side)
    if text := "×" if mark.eliminated else mark.text:
        write(painter, QPointF(), text, 14 - 1.5 * min(len(text), 5), _DARK, bold=True)
    else:
        paint_arrow(painter, QPointF(), mark.side, edge, 1.5)


def _cave_colours(hidden: bool, eliminated: bool) -> tuple[str, str]:
    """A cave has a fill and an edge."""
    if eliminated:
        return "#c9c9c9", "#666666"
    return ("#f1eaff", HIDDEN) if hidden else ("#e0b072", ROCK)


def _paint_arc_start(painter: QPainter, colour: str) -> None:
    """The arc widens along the hexspines at the ends of its hexside, and fades."""
    near, far = QPointF(scene.HEX_SIDE / 2, -_EDGE), QPointF(scene.HEX_SIDE / 2, -_EDGE) * 1.6
    corners = [far, near, QPointF(-near.x(), near.y()), QPointF(-far.x(), far.y())]
    wash = QLinearGradient(0, near.y(), 0, far.y())
    wash.setColorAt(0, faded(colour, 0.42))
    wash.setColorAt(1, faded(colour, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wash)
    painter.drawPolygon(QPolygonF(corners))
    for line in (pen(faded("#ffffff", 0.7), 2.8), pen(colour, 1.4)):
        painter.setPen(line)
        painter.drawPolyline(QPolygonF(corners))


def paint_site(painter: QPainter, side: int) -> None:
    """A site is an arrowhead at a hexside that a cave could face, drawn about its hex's centre."""
    painter.rotate(60 * side)
    chevron = QPolygonF([QPointF(x, y - _EDGE) for x, y in ((-10, 8), (0, 1), (10, 8))])
    for colour, width in (("#ffffff", 5.6), (SITE, 3.6)):
        painter.setPen(pen(colour, width))
        painter.drawPolyline(chevron)


def paint_arc(painter: QPainter, hex: Hex, side: int, reach: float) -> None:
    """The Covered Arc runs out so many hexes from its hexside."""
    scale, middle = scale_of(painter), scene.centre(hex)
    ends = [scene.corner(hex, side + turn) for turn in (0, 1)]
    rays = [QLineF(end, end + (end - middle) * reach * 1.73) for end in ends]
    for colour, width in (("#ffffff", 2.4), (SITE, 0)):
        painter.setPen(pen(colour, (1.8 + width) / scale))
        painter.drawLines(rays)
        painter.setPen(pen(colour, (4.5 + width) / scale))
        painter.drawLine(*ends)


def paint_tunnel(painter: QPainter, hex: Hex, far: Hex) -> None:
    """Each end paints its own half of the tunnel."""
    line = QLineF(scene.centre(hex), (scene.centre(hex) + scene.centre(far)) / 2)
    for ink in (pen(faded("#ffffff", 0.85), 6), pen(ROCK, 3, Qt.PenStyle.DotLine)):
        painter.setPen(ink)
        painter.drawLine(line)
    painter.setPen(pen("#ffffff", 1.5))
    painter.setBrush(QColor(ROCK))
    painter.drawEllipse(line.p1(), 5.5, 5.5)


def paint_diagram(painter: QPainter, rect: QRectF, diagram: Diagram, ink: QColor, paper: QColor) -> None:
    """Each complex lies as it does on the map, spread evenly so that no two names collide."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    room, chambers = rect.adjusted(30, 13, -24, -13), diagram.chambers
    xs, ys = (sorted({each.at[axis] for each in chambers}) for axis in (0, 1))
    points = [
        QPointF(room.left() + room.width() * _share(xs, x), room.top() + room.height() * _share(ys, y))
        for x, y in (each.at for each in chambers)
    ]
    for one, other, tunnel in diagram.links:
        colour = QColor(ink)
        colour.setAlphaF(0.9 if chambers[one].in_play and chambers[other].in_play else 0.3)
        painter.setPen(pen(colour, 1.8, Qt.PenStyle.DotLine if tunnel else Qt.PenStyle.SolidLine))
        painter.drawLine(points[one], points[other])
    for at, chamber in zip(points, chambers, strict=True):
        painter.setPen(pen(chamber.colour, 1.4))
        painter.setBrush(QColor(chamber.colour) if chamber.in_play else paper)
        painter.drawRoundedRect(around(at, text_width(chamber.name, 10, bold=True) + 9, 16), 6, 6)
        write(painter, at, chamber.name, 10, "#ffffff" if chamber.in_play else ink, bold=True)


def _share(values: list[int], value: int) -> float:
    return values.index(value) / (len(values) - 1) if len(values) > 1 else 0.5
