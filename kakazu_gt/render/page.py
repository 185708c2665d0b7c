"""Laying a sheet out and painting it: title, map, north arrow, trays, legend and credit.

All lengths are in points of 1/144 inch, so that neither the dpi nor the screen changes the design.
"""

from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from kakazu_gt.board import Board
from kakazu_gt.game.design import Layout
from kakazu_gt.overlays.marks import KeyEntry, Layer, Marks, Sheet
from kakazu_gt.render import scene
from kakazu_gt.render.counters import paint_counters
from kakazu_gt.render.layers import paint_layer_sample
from kakazu_gt.render.marks import paint_marks
from kakazu_gt.render.pens import faded, pen, text_width, write
from kakazu_gt.render.picture import Picture
from kakazu_gt.render.scenery import paint_level, paint_swatch
from kakazu_gt.render.shading import Shading
from kakazu_gt.render.trays import height_of, lay_trays, paint_trays
from kakazu_gt.render.underlay import Underlay

PER_INCH = 144
MM = PER_INCH / 25.4
HEX_MM = 15
_INK = "#1b1b1b"
_TITLE, _ROW, _CREDIT = 11 * MM, 5.6 * MM, 5 * MM
_SAMPLE, _KEY_TEXT, _LEAST_NAME = QSizeF(6.3 * MM, 4.5 * MM), 2.8 * MM, 2 * MM
_KEY_LETTERS = 40
_TRAY_CELL = 10 * MM


class Page:
    def __init__(
        self,
        sheet: Sheet,
        layout: Layout,
        underlay: Underlay | None = None,
        shading: Shading | None = None,
        marks: Marks | None = None,
    ) -> None:
        self.sheet, self.layout, self._shading, self._marks = sheet, layout, shading, marks
        self._ground = scene.bounds(sheet.area)
        self._scale = (
            layout.width * MM / self._ground.width() if layout.width else HEX_MM * MM / scene.HEX_HEIGHT
        )
        self._map = QRectF(
            QPointF(0, _TITLE if sheet.title or layout.north else 0), self._ground.size() * self._scale
        )
        self._key = [(words[:_KEY_LETTERS], entry) for words, entry in sheet.key]
        self._rows, self._lefts = _columns([words for words, _ in self._key], self._map.width())
        self._credit = underlay.credit if underlay and underlay.strength else ""
        foot = self._rows * _ROW + 4 * MM if sheet.key else 0
        if self._credit:
            foot += _CREDIT
        self._trays = lay_trays(sheet.trays, self._map.width(), _TRAY_CELL)
        self._key_top = self._map.bottom() + height_of(self._trays)
        self.size = QSizeF(self._map.width(), self._key_top + foot)
        if underlay and layout.grey:
            underlay = underlay._replace(
                image=underlay.image.convertToFormat(QImage.Format.Format_Grayscale8)
            )
        self._picture = Picture(sheet.board, least_text=_LEAST_NAME, pale=layout.grey)
        self._picture.show(sheet.layers)
        self._picture.underlay = underlay

    def paint(self, painter: QPainter, part: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(part, Qt.GlobalColor.white)
        if part.intersects(self._map):
            self._paint_map(painter, part & self._map)
        if self.sheet.title:
            self._centred(painter, self.sheet.title, _TITLE / 2, 6 * MM, True, 2 * _TITLE * self.layout.north)
        if self.layout.north:
            _paint_north(painter, QPointF(self._map.right() - _TITLE / 2, _TITLE / 2))
        if part.bottom() > self._map.bottom():
            painter.save()
            painter.translate(self._map.bottomLeft())
            paint_trays(painter, self._trays, QColor(Qt.GlobalColor.white))
            painter.restore()
            self._paint_key(painter)
        if self._credit:
            self._centred(painter, self._credit, self.size.height() - _CREDIT / 2, 2.4 * MM)

    def _paint_map(self, painter: QPainter, part: QRectF) -> None:
        seen = QRectF(
            self._ground.topLeft() + (part.topLeft() - self._map.topLeft()) / self._scale,
            part.size() / self._scale,
        )
        painter.save()
        painter.setClipRect(self._map, Qt.ClipOperation.IntersectClip)
        painter.translate(self._map.topLeft())
        painter.scale(self._scale, self._scale)
        painter.translate(-self._ground.topLeft())
        self._picture.paint(painter, seen, self._ground)
        if self._shading:
            self._shading.paint(painter, seen)
        paint_counters(painter, seen, self.sheet.spreads, self._ground)
        if self._shading:
            self._shading.paint_over_counters(painter)
        paint_marks(painter, self._marks or Marks(), self._shading)
        painter.restore()

    def _paint_key(self, painter: QPainter) -> None:
        for number, (words, entry) in enumerate(self._key):
            column, row = divmod(number, self._rows)
            box = QRectF(QPointF(self._lefts[column], self._key_top + 2.5 * MM + row * _ROW), _SAMPLE)
            paint_key_entry(painter, box, self.sheet.board, entry)
            if self.layout.grey and not isinstance(entry, Layer):
                painter.fillRect(box, Picture.PALLOR)
            painter.setPen(pen(faded(_INK, 0.5), 0.6))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box)
            middle = box.right() + 1.5 * MM + text_width(words, _KEY_TEXT) / 2
            write(painter, QPointF(middle, box.center().y()), words, _KEY_TEXT, _INK)

    def _centred(
        self, painter: QPainter, text: str, y: float, size: float, bold: bool = False, spare: float = 0
    ) -> None:
        """The text is made smaller if it would not fit with some width to `spare`."""
        text = " ".join(text.split())
        size *= min(1, max(MM, 0.96 * self.size.width() - spare) / max(1, text_width(text, size, bold)))
        write(painter, QPointF(self.size.width() / 2, y), text, size, _INK, bold)


def _columns(names: list[str], width: float) -> tuple[int, list[float]]:
    """A legend takes the fewest rows in which it fits, and its columns then start at these places."""
    widths = [text_width(each, _KEY_TEXT) + _SAMPLE.width() + 4 * MM for each in names]
    for rows in range(1, len(names) + 1):
        columns = [max(widths[first : first + rows]) for first in range(0, len(names), rows)]
        if (spare := width - 2 * MM - sum(columns)) >= 0:
            return rows, list(accumulate((each + spare / len(columns) for each in columns), initial=2 * MM))
    return len(names), [2 * MM]


def paint_key_entry(painter: QPainter, rect: QRectF, board: Board, entry: KeyEntry) -> None:
    if isinstance(entry, Layer):
        paint_layer_sample(painter, rect, entry)
    elif isinstance(entry, int):
        paint_level(painter, rect, board, entry)
    else:
        paint_swatch(painter, rect, entry)


def _paint_north(painter: QPainter, at: QPointF) -> None:
    painter.setPen(pen(_INK, 1))
    painter.setBrush(faded("#ffffff", 0.9))
    painter.drawEllipse(at, 5 * MM, 5 * MM)
    painter.setBrush(QColor(_INK))
    painter.drawPolygon(
        QPolygonF([at + QPointF(x, y) * MM for x, y in ((0, -4.4), (1.6, 0.2), (0, -0.7), (-1.6, 0.2))])
    )
    write(painter, at + QPointF(0, 2.5 * MM), "N", 3.4 * MM, _INK, bold=True)
