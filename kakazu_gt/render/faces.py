"""Painting one counter about the origin: whole, squat at the head of a tall pile, or as a strip."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kakazu_gt.hexgrid import DIRECTIONS
from kakazu_gt.overlays.faces import RED, Face, Tag
from kakazu_gt.render import chips
from kakazu_gt.render.chips import ROCK, paint_arrow, paint_chips, shortened, width_of
from kakazu_gt.render.emblems import INK, paint_emblem
from kakazu_gt.render.pens import around, faded, pen, scale_of, text_width, write

SIDE = 42.0
WIDE, SQUAT, STRIP = 48.0, 26.0, 11.0
TAG_ROW = chips.HEIGHT - 0.5  # Tags hang this far below a card.
HIDDEN = "#4c2a9a"
_SEA, _BERSERK = "#14509e", "#ff8a7a"
_LETTER = 7.0
_TAG_ROOM = 53.0


def paint_face(painter: QPainter, face: Face, size: float = 1.0) -> None:
    painter.save()
    painter.scale(size, size)
    card = around(QPointF(), SIDE, SIDE)
    paint_shadow(painter, card)
    paint_pointers(painter, face, card.adjusted(0, 0, 0, TAG_ROW if face.tags else 0))
    paint_whole(painter, face)
    paint_tags(painter, face, card.bottom())
    painter.restore()


def paint_whole(painter: QPainter, face: Face) -> None:
    _paint_card(painter, face, around(QPointF(), SIDE, SIDE))
    if face.striped:
        painter.fillRect(QRectF(-SIDE / 2 + 1, -4.5, SIDE - 2, 4.5), RED)
    if face.load:
        _paint_emblem(painter, face, QPointF(-10, -3.5), 0.72)
        _paint_load(painter, face)
    else:
        _paint_emblem(painter, face, QPointF(0, -4.5 if face.letter else -6), 0.92 if face.letter else 1)
    _paint_values(painter, face, QPointF(0, 12), 14, SIDE - 6)
    _write_from(painter, 2.8 - SIDE / 2, -15, face.letter, _LETTER)
    if len(face.load) < 2:
        _write_from(
            painter, SIDE / 2 - 3 - text_width(face.grade, _LETTER, bold=True), -15, face.grade, _LETTER
        )


def paint_squat(painter: QPainter, face: Face) -> None:
    card = around(QPointF(), WIDE, SQUAT)
    _paint_card(painter, face, card)
    if face.facing is not None:
        _paint_emblem(painter, face, QPointF(-11.5, 0), 0.9)
        _write_from(
            painter, card.right() - 3 - text_width(face.letter, _LETTER, bold=True), -7, face.letter, _LETTER
        )
        _paint_values(painter, face, QPointF(11, 4.5), 12, 22)
        return
    if face.striped:
        painter.fillRect(QRectF(card.left() + 1, -4.5, WIDE - 2, 3), RED)
    _write_from(painter, card.left() + 2.8, -7, face.letter, _LETTER)
    _paint_emblem(painter, face, QPointF(-6.5 if face.load else 0, -6), 0.58)
    room = min(width_of(face.load), 21.5)
    paint_chips(painter, face.load, card.right() - 1.2 - room, -6.8, room)
    _paint_values(painter, face, QPointF(0, 5.2), 12.5, WIDE - 6)


def paint_strip(painter: QPainter, face: Face) -> None:
    """A strip is one line: where the counter is, its letter and values, and then its weapons and tags."""
    card = around(QPointF(), WIDE, STRIP)
    _paint_card(painter, face, card)
    left = card.left() + 2
    if face.cave is not None or face.aboard:
        gutter = QRectF(card.left(), card.top(), 3 if face.aboard else 8.5, STRIP)
        painter.fillRect(gutter, QColor(_SEA if face.aboard else ROCK))
        if face.cave is not None:
            paint_arrow(painter, gutter.center(), face.cave, "#ffffff")
        left = gutter.right() + 1
    row: list[chips.Chip] = [*face.load, *shortened(face.tags)]
    text = f"{face.text} {face.grade}" if face.emblem == "smoke" else face.text
    if face.emblem == "unknown":
        text = "?"
    elif face.broken:
        text = f"▼{text}"
    letter = text_width(face.letter, 6, bold=True) + 3.4 if face.letter else 0
    values = text_width(text, 8.6, bold=True)
    room = card.right() - 0.8 - left
    squeeze = min(1, room / (letter + values + 1.5 + width_of(row)))
    painter.save()
    painter.translate(left, 0)
    painter.scale(squeeze, 1)
    if face.striped:
        painter.fillRect(QRectF(letter, 3.5, values, 1.6), RED)
    ink = _strip_ink(face)
    if face.letter:
        _write_from(painter, 0, 0, face.letter, 6, ink)
        painter.setPen(pen(faded(ink, 0.45), 0.5))
        painter.drawLine(QLineF(letter - 1.8, -STRIP / 2 + 1, letter - 1.8, STRIP / 2 - 1))
    _write_from(painter, letter if letter or row else (room - values) / 2, 0, text, 8.6, ink)
    paint_chips(painter, row, room / squeeze - width_of(row), 0, width_of(row))
    painter.restore()


def tags_of(face: Face) -> list[Tag]:
    """A card's tags also say where the counter is, which a strip shows by its left edge."""
    if face.cave is not None:
        return [Tag(f"CAVE {DIRECTIONS[face.cave]}", ROCK, DIRECTIONS[face.cave]), *face.tags]
    return [Tag("ABOARD", _SEA, "ABD"), *face.tags] if face.aboard else list(face.tags)


def paint_tags(painter: QPainter, face: Face, top: float) -> None:
    """Tags hang in one row below the card, where they cover nothing of it."""
    tags = tags_of(face)
    if width_of(tags) > _TAG_ROOM * 1.1:
        tags = shortened(tags)
    room = min(width_of(tags), _TAG_ROOM)
    paint_chips(painter, tags, -room / 2, top + TAG_ROW - chips.HEIGHT / 2, room)


def paint_shadow(painter: QPainter, card: QRectF) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded("#000000", 0.36))
    painter.drawRoundedRect(card.adjusted(0, 0, 2.4, 2.8), 4.5, 4.5)
    painter.setBrush(faded("#ffffff", 0.85))
    painter.drawRoundedRect(card.adjusted(-1.2, -1.2, 1.2, 1.2), 4, 4)


def paint_pointers(painter: QPainter, face: Face, cards: QRectF) -> None:
    """A red pointer stands out from under the cards where the hull faces, and a white one for the turret."""
    for facing, fill, rim in ((face.facing, RED, "#ffffff"), (face.turret, "#ffffff", INK)):
        if facing is None:
            continue
        angle = bearing(facing)
        upright = cards.bottom() if 0 < angle < 180 else -cards.top()
        start = cards.right() if facing % 3 == 1 else min(upright / 0.866 + 2, 38)
        painter.save()
        painter.rotate(angle)
        painter.setPen(pen(rim, 1.1))
        painter.setBrush(QColor(fill))
        painter.drawPolygon(QPolygonF([QPointF(start + x, y) for x, y in ((-4, -8), (12, 0), (-4, 8))]))
        painter.restore()


def bearing(facing: int) -> float:
    return 60.0 * facing - 60


def _is_dark(face: Face, card: QRectF) -> bool:
    """A leader's strip is dark, so that he stands out of a pile at any zoom."""
    return face.leader and card.height() == STRIP and not (face.broken or face.berserk)


def _strip_ink(face: Face) -> str:
    if _is_dark(face, around(QPointF(), WIDE, STRIP)):
        return QColor(face.livery.value).lighter(125).name()
    return RED if face.broken else INK


def _paint_card(painter: QPainter, face: Face, card: QRectF) -> None:
    """A hidden counter has a dashed violet edge. A broken one is white, as on its back."""
    colour, strip = QColor(face.livery.value), card.height() == STRIP
    corner = 2 if strip else 3.5
    painter.setBrush(colour.darker(340) if _is_dark(face, card) else colour)
    painter.setPen(pen(INK, 0.9))
    painter.drawRoundedRect(card, corner, corner)
    if face.broken or face.berserk:
        inner = card.adjusted(1.6, 0.6, -1.6, -0.6) if strip else card.adjusted(2.2, 2.2, -2.2, -2.2)
        painter.fillRect(inner, QColor("#ffffff" if face.broken else _BERSERK))
    if face.hidden:
        width = 1.2 if strip else min(4, max(2, 1.7 / scale_of(painter)))  # It never thins to nothing.
        edge = card if strip else card.adjusted(-width / 4, -width / 4, width / 4, width / 4)
        dashes = pen("#ffffff", width * 0.55)
        dashes.setDashPattern([2, 5])
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for line in (pen(HIDDEN, width), dashes):
            painter.setPen(line)
            painter.drawRoundedRect(edge, corner, corner)


def _paint_emblem(painter: QPainter, face: Face, at: QPointF, size: float) -> None:
    if face.emblem == "unknown" and size < 0.9:
        at, size = QPointF(0, -4), 0.7
    painter.save()
    painter.translate(at)
    painter.scale(size, size)
    if face.facing is not None:
        painter.rotate(bearing(face.facing))
    if face.turret is None or face.facing is None:
        paint_emblem(painter, face.emblem)
    else:
        paint_emblem(painter, "hull")
        painter.rotate(60 * (face.turret - face.facing))
        paint_emblem(painter, "turret")
    painter.restore()


def _paint_load(painter: QPainter, face: Face) -> None:
    """Weapons lie to the right of the men, in two rows at most."""
    rows = [face.load[:1], face.load[1:]] if len(face.load) > 1 else [face.load]
    for number, row in enumerate(reversed(rows)):
        room = min(width_of(row), 21)
        paint_chips(painter, row, SIDE / 2 - 0.5 - room, -3.5 - number * (chips.HEIGHT + 1), room)


def _paint_values(painter: QPainter, face: Face, at: QPointF, size: float, room: float) -> None:
    text = f"▼{face.text}" if face.broken else face.text
    size *= min(1, room / max(1, text_width(text, size, bold=True)))
    write(painter, at, text, size, RED if face.broken else INK, bold=True)
    width = text_width(text, size, bold=True)
    painter.setPen(pen(INK, 0.9))
    for figure in face.underlined:
        x, y = at.x() + (figure - 1) * width * 0.395, at.y() + size * 0.5
        painter.drawLine(QLineF(x - 2.8, y, x + 2.8, y))
    if face.smoke:
        write(painter, at + QPointF(-width * 0.2, -size * 0.32), str(face.smoke), size * 0.43, INK, bold=True)


def _write_from(painter: QPainter, left: float, y: float, text: str, size: float, ink: str = INK) -> None:
    if text:
        write(painter, QPointF(left + text_width(text, size, bold=True) / 2, y), text, size, ink, bold=True)
