"""Painting one counter about the origin."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kakazu_gt.overlays.faces import Face, Tag
from kakazu_gt.render.emblems import INK, paint_emblem
from kakazu_gt.render.pens import around, faded, pen, text_width, write

SIDE = 42.0
_RED = "#d3281c"
_FOOT = 11.8
_LETTER = 6.5
_TAG = 8.0
_TAG_ROWS = 2


def paint_face(painter: QPainter, face: Face, size: float = 1.0) -> None:
    painter.save()
    painter.scale(size, size)
    _paint_card(painter, face)
    painter.save()
    painter.translate(_emblem_shift(face), -6.5)
    if face.facing is not None:
        painter.rotate(_bearing(face.facing))
    paint_emblem(painter, face.emblem)
    painter.restore()
    _paint_foot(painter, face)
    if face.grade:
        width = text_width(face.grade, 8, bold=True)
        write(painter, QPointF(SIDE / 2 - 2.5 - width / 2, -14), face.grade, 8, INK, bold=True)
    if face.letter:
        width = text_width(face.letter, _LETTER, bold=True)
        write(painter, QPointF(1.8 - SIDE / 2 + width / 2, -14.5), face.letter, _LETTER, INK, bold=True)
    if face.load:
        _paint_tag(painter, Tag(face.load, INK), SIDE / 2 + 4 - _tag_width(face.load), -2.5)
    if face.facing is not None:
        _paint_pointer(painter, face.facing)
    _paint_tags(painter, face.tags)
    painter.restore()


def _emblem_shift(face: Face) -> float:
    """The emblem gives way to what is on its right, but keeps clear of a letter on its left."""
    if face.letter and face.facing is None:
        return -1.5
    return -5 if face.load else -3 if face.grade else 0


def _bearing(facing: int) -> float:
    return 60.0 * facing - 60


def _paint_card(painter: QPainter, face: Face) -> None:
    """A hidden counter is pale, with a dashed edge. A broken one is white, as on its back."""
    card, colour = around(QPointF(), SIDE, SIDE), QColor(face.livery.value)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded("#000000", 0.38))
    if not face.hidden:
        painter.drawRoundedRect(card.translated(2.4, 2.8), 4.5, 4.5)
    painter.setBrush(faded("#ffffff", 0.85))
    painter.drawRoundedRect(card.adjusted(-1.3, -1.3, 1.3, 1.3), 5, 5)
    painter.setBrush(colour.lighter(128) if face.hidden else colour)
    painter.setPen(pen(INK, 1.7, Qt.PenStyle.DashLine) if face.hidden else pen(INK, 1))
    painter.drawRoundedRect(card, 4, 4)
    painter.setPen(Qt.PenStyle.NoPen)
    if face.broken:
        painter.setBrush(QColor("#ffffff"))
        painter.drawRoundedRect(card.adjusted(3, 3, -3, -3), 2, 2)
    if face.striped:
        painter.fillRect(QRectF(-SIDE / 2 + 0.5, -7, SIDE - 1, 5), _RED)


def _paint_foot(painter: QPainter, face: Face) -> None:
    text = "Broken" if face.broken else face.text
    size = 14 * min(1, (SIDE - 6) / max(1, text_width(text, 14, bold=True)))
    write(painter, QPointF(0, _FOOT), text, size, _RED if face.broken else INK, bold=True)
    if face.broken:
        return
    width = text_width(text, size, bold=True)
    painter.setPen(pen(INK, 1))
    for figure in face.underlined:
        x = (figure - 1) * width * 0.395
        painter.drawLine(QLineF(x - 3, _FOOT + 6.6, x + 3, _FOOT + 6.6))
    if face.smoke:
        write(painter, QPointF(-width * 0.21, _FOOT - 4.4), str(face.smoke), 6, INK, bold=True)


def _paint_pointer(painter: QPainter, facing: int) -> None:
    """The pointer is at the corner of the hex that the counter faces."""
    painter.save()
    painter.rotate(_bearing(facing))
    edge = SIDE / 2 + (0 if facing % 3 == 1 else 3)
    painter.setPen(pen("#ffffff", 1.2))
    painter.setBrush(QColor(_RED))
    barbs = ((-3, -6.5), (11, 0), (-3, 6.5), (1, 0))
    painter.drawPolygon(QPolygonF([QPointF(edge + x, y) for x, y in barbs]))
    painter.restore()


def _paint_tags(painter: QPainter, tags: tuple[Tag, ...]) -> None:
    """Tags run along the top edge, and then in a row below."""
    left, row = -SIDE / 2 - 3, 0
    for tag in tags:
        if left + _tag_width(tag.text) > SIDE / 2 + 8:
            left, row = -SIDE / 2 - 3, row + 1
        if row < _TAG_ROWS:
            _paint_tag(painter, tag, left, -SIDE / 2 - 1.5 + row * (_TAG + 2))
        left += _tag_width(tag.text) + 0.6


def _tag_width(text: str) -> float:
    return max(_TAG + 2, text_width(text, _TAG, bold=True) + 4)


def _paint_tag(painter: QPainter, tag: Tag, left: float, y: float) -> None:
    box = QRectF(left, y - _TAG / 2 - 1, _tag_width(tag.text), _TAG + 2)
    painter.setPen(pen("#ffffff", 0.7))
    painter.setBrush(QColor(tag.colour))
    painter.drawRoundedRect(box, 2.5, 2.5)
    write(painter, box.center(), tag.text, _TAG, "#ffffff", bold=True)
