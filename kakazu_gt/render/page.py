"""Laying a sheet out and painting it: title, map, north arrow, trays, legend and credit.

All lengths are in points of 1/144 inch, so that neither the dpi nor the screen changes the design.
"""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF

from kakazu_gt.game.layout import Layout
from kakazu_gt.overlays.marks import Marks, Sheet
from kakazu_gt.render import scene
from kakazu_gt.render.counters import paint_counters
from kakazu_gt.render.legend import Legend
from kakazu_gt.render.marks import paint_marks
from kakazu_gt.render.pens import BLACK, faded, pen, text_width, write
from kakazu_gt.render.picture import Picture
from kakazu_gt.render.shading import Shading
from kakazu_gt.render.svg import one_line
from kakazu_gt.render.svg_marks import group
from kakazu_gt.render.trays import height_of, lay_trays, paint_trays
from kakazu_gt.render.underlay import Underlay

PER_INCH = 144
MM = PER_INCH / 25.4
HEX_MM = 15
_TITLE, _CREDIT, _LEAST_NAME = 11 * MM, 5 * MM, 2 * MM
_FULL_HEAD, _LEAST_HEAD = 130 * MM, 0.6  # On a narrower page, the title and north arrow shrink to this share.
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
        size = self._ground.size() * self._scale
        self._head = _TITLE * min(1, max(_LEAST_HEAD, size.width() / _FULL_HEAD))
        self._map = QRectF(QPointF(0, self._head if sheet.title or layout.north else 0), size)
        self._legend = Legend(sheet.key, size.width(), size.height() / 3, MM)
        self._credit = underlay.credit if underlay and underlay.strength else ""
        foot = self._legend.height + (_CREDIT if self._credit else 0)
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
        with group(painter, "Paper"):
            painter.fillRect(part, Qt.GlobalColor.white)
        if part.intersects(self._map):
            with group(painter, "Map"):
                self._paint_map(painter, part & self._map)
        head = self._head
        if self.sheet.title:
            with group(painter, "Title"):
                for_arrow = 2 * head if self.layout.north else 0
                self._centred(painter, self.sheet.title, head / 2, 0.545 * head, bold=True, spare=for_arrow)
        if self.layout.north:
            with group(painter, "North arrow"):
                _paint_north(painter, QPointF(self._map.right() - head / 2, head / 2), head / 11)
        if part.bottom() > self._map.bottom():
            with group(painter, "Trays"):
                painter.save()
                painter.translate(self._map.bottomLeft())
                paint_trays(painter, self._trays, QColor(Qt.GlobalColor.white))
                painter.restore()
            with group(painter, "Legend"):
                self._legend.paint(painter, self._key_top, self.sheet.board, self.layout.grey)
        if self._credit:
            with group(painter, "Credit"):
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
            with group(painter, "Shading"):
                self._shading.paint(painter, seen)
        with group(painter, "Counters"):
            paint_counters(painter, seen, self.sheet.spreads, self._ground)
        with group(painter, "Marks"):
            if self._shading:
                self._shading.paint_over_counters(painter)
            paint_marks(painter, self._marks or Marks(), self._shading)
        painter.restore()

    def _centred(
        self, painter: QPainter, text: str, y: float, size: float, bold: bool = False, spare: float = 0
    ) -> None:
        """The text is made smaller if it would not fit with some width to `spare`."""
        text = one_line(text)
        size *= min(1, max(MM, 0.96 * self.size.width() - spare) / max(1, text_width(text, size, bold)))
        write(painter, QPointF(self.size.width() / 2, y), text, size, BLACK, bold)


def _paint_north(painter: QPainter, at: QPointF, unit: float) -> None:
    painter.setPen(pen(BLACK, 1))
    painter.setBrush(faded("#ffffff", 0.9))
    painter.drawEllipse(at, 5 * unit, 5 * unit)
    painter.setBrush(QColor(BLACK))
    painter.drawPolygon(
        QPolygonF([at + QPointF(x, y) * unit for x, y in ((0, -4.4), (1.6, 0.2), (0, -0.7), (-1.6, 0.2))])
    )
    write(painter, at + QPointF(0, 2.5 * unit), "N", 3.4 * unit, BLACK, bold=True)
