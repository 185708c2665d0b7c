"""Painting a hex's pile of counters, and the marks that fire leaves on a hex, about the hex's centre."""

from math import cos, pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kakazu_gt.overlays.faces import RED, Acquisition, Livery, Pile, Tag
from kakazu_gt.render import faces
from kakazu_gt.render.chips import paint_chips, width_of
from kakazu_gt.render.emblems import INK, paint_emblem
from kakazu_gt.render.faces import SIDE, SQUAT, STRIP, TAG_ROW, WIDE
from kakazu_gt.render.pens import around, pen, ruled, write

_TALLEST = 60.0  # A little of the hex is left clear above and below.
_DISTANT = 46.0
_NEUTRAL = (Livery.FORTIFICATION, Livery.PLAIN)
_RESIDUAL, _ACQUIRED = "#86198f", "#0b47c2"


def paint_pile(painter: QPainter, pile: Pile) -> None:
    """The counters are laid like a hand of cards, so that a line of each one shows."""
    tags = TAG_ROW if faces.tags_of(pile.head) else 0
    if not pile.strips:
        painter.translate(0, -tags / 3)
        faces.paint_face(painter, pile.head)
        return
    whole = len(pile.strips) == 1
    head = SIDE * WIDE / (SIDE + 4) if whole else SQUAT
    height = STRIP * len(pile.strips) + head
    size = min(1, _TALLEST / (height + tags))
    painter.save()
    painter.scale(size if whole else max(size, 0.94), size)
    top = -(height + tags) / 2
    width = head if whole else WIDE
    faces.paint_shadow(painter, QRectF(-width / 2, top, width, height))
    for face in (*pile.strips, pile.head):
        faces.paint_pointers(painter, face, QRectF(-width / 2, top, width, height + tags))
    for number, face in enumerate(pile.strips):
        painter.save()
        painter.translate(0, top + (number + 0.5) * STRIP)
        painter.scale(width / WIDE, 1)
        faces.paint_strip(painter, face)
        painter.restore()
    painter.translate(0, top + height - head / 2)
    if whole:
        painter.scale(head / SIDE, head / SIDE)
        faces.paint_whole(painter, pile.head)
    else:
        faces.paint_squat(painter, pile.head)
    faces.paint_tags(painter, pile.head, (SIDE if whole else SQUAT) / 2)
    painter.restore()


def paint_distant_pile(painter: QPainter, pile: Pile) -> None:
    """From afar a pile is one bold card, with a band each for a leader, a broken unit and an enemy."""
    head, everyone = pile.head, (*pile.strips, pile.head)
    card = around(QPointF(), _DISTANT, _DISTANT)
    painter.setPen(pen("#ffffff", 9))
    painter.setBrush(QColor("#ffffff" if head.broken else head.livery.value).lighter(112))
    painter.drawRoundedRect(card, 5, 5)
    japanese = head.livery is Livery.JAPANESE
    bands = [
        each.livery.value
        for each in pile.strips
        if each.livery not in _NEUTRAL and (each.livery is Livery.JAPANESE) != japanese
    ][:1]
    if any(each.leader for each in pile.strips):
        bands.append(INK)
    if any(each.broken for each in everyone):
        bands.append(RED)
    for number, colour in enumerate(bands):
        width = _DISTANT / len(bands)
        painter.fillRect(QRectF(card.left() + number * width, card.top(), width, 13), QColor(colour))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faces.HIDDEN, 6.5) if head.hidden else pen(INK, 3))
    painter.drawRoundedRect(card, 5, 5)
    if head.hidden:
        dashes = ruled("#ffffff", 3)
        dashes.setDashPattern([2.5, 3])
        painter.setPen(dashes)
        painter.drawRoundedRect(card, 5, 5)
    painter.translate(0, 5 if bands else 0)
    if head.emblem == "unknown":
        painter.translate(0, -8)
    painter.scale(1.45, 1.45)
    if head.facing is not None:
        painter.rotate(faces.bearing(head.facing))
    paint_emblem(painter, head.emblem)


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
