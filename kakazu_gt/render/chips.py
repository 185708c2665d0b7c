"""The small plates on and beside a counter: its tags, its weapons, and the way that its cave faces."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kakazu_gt.overlays.faces import RED, Tag, Weapon
from kakazu_gt.render.emblems import INK
from kakazu_gt.render.pens import pen, text_width, write

HEIGHT = 9.0
ROCK = "#6b3f16"
_TEXT, _GAP = 7.2, 0.6

Chip = Tag | Weapon


def shortened(tags: Sequence[Tag]) -> list[Tag]:
    return [each._replace(text=each.short or each.text) for each in tags]


def width_of(chips: Sequence[Chip]) -> float:
    return sum(_width(each) + _GAP for each in chips) - _GAP if chips else 0


def paint_chips(painter: QPainter, chips: Sequence[Chip], left: float, y: float, room: float) -> None:
    """The chips run rightwards, and are narrowed if they would take more than `room`."""
    if not chips:
        return
    painter.save()
    painter.translate(left, y)
    painter.scale(min(1, room / width_of(chips)), 1)
    for chip in chips:
        box = QRectF(0, -HEIGHT / 2, _width(chip), HEIGHT)
        if isinstance(chip, Weapon):
            _paint_weapon(painter, chip, box)
        else:
            _paint_tag(painter, chip, box)
        painter.translate(box.width() + _GAP, 0)
    painter.restore()


def paint_arrow(painter: QPainter, at: QPointF, side: int, colour: str, size: float = 1) -> None:
    """The arrow points across a hexside."""
    painter.save()
    painter.translate(at)
    painter.rotate(60 * side)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    points = ((0, -4), (3.2, 0.4), (1.1, 0.4), (1.1, 3.6), (-1.1, 3.6), (-1.1, 0.4), (-3.2, 0.4))
    painter.drawPolygon(QPolygonF([QPointF(x, y) * size for x, y in points]))
    painter.restore()


def _words(chip: Chip) -> str:
    if isinstance(chip, Tag):
        return chip.text
    return f"{chip.name} {chip.fired.short}" if chip.fired else chip.name


def _width(chip: Chip) -> float:
    return max(HEIGHT - 1, text_width(_words(chip), _TEXT, bold=True) + 3)


def _paint_tag(painter: QPainter, tag: Tag, box: QRectF) -> None:
    painter.setPen(pen(tag.colour, 0.8) if tag.hollow else pen("#ffffff", 0.5))
    painter.setBrush(QColor("#ffffff" if tag.hollow else tag.colour))
    painter.drawRoundedRect(box, 2, 2)
    write(painter, box.center(), tag.text, _TEXT, tag.colour if tag.hollow else "#ffffff", bold=True)


def _paint_weapon(painter: QPainter, weapon: Weapon, box: QRectF) -> None:
    """A weapon takes the colour of its fire marker, and is struck through if it has malfunctioned."""
    look = Tag("", INK, hollow=True) if weapon.malfunctioned else weapon.fired or Tag("", INK)
    _paint_tag(painter, look._replace(text=_words(weapon)), box)
    if weapon.malfunctioned:
        painter.setPen(pen(RED, 1.3))
        painter.drawLine(QLineF(box.bottomLeft() + QPointF(1, -1), box.topRight() + QPointF(-1, 1)))
