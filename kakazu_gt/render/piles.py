"""Painting a hex's pile of counters about the hex's centre."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from kakazu_gt.overlays.faces import RED, Livery, Pile
from kakazu_gt.render import faces
from kakazu_gt.render.emblems import INK, paint_emblem
from kakazu_gt.render.faces import SIDE, SQUAT, STRIP, TAG_ROW, WIDE
from kakazu_gt.render.pens import around, pen, ruled

_TALLEST = 60.0  # A little of the hex is left clear above and below.
_DISTANT = 46.0
_NEUTRAL = (Livery.FORTIFICATION, Livery.PLAIN)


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
