"""Painting one layer: its region, hexsides, texts and captions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Layer, Pattern, Spot
from kakazu_gt.render import scene
from kakazu_gt.render.pens import HALO, around, clipped, faded, pen, ruled, scale_of, text_width, write
from kakazu_gt.render.regions import Loop, borders, hatching, inset

_INSET = 4.2
_RIM = 12.0
_CAPTION, _LARGEST_CAPTION = 14.0, 34.0
_ROOMIEST = 19  # The largest name that fits a hex.
_DIM = faded("#50555c", 0.55)

# Where each kind of text goes, how big it is, and whether it is bold.
_SPOTS = {
    Spot.TOP: (QPointF(0, -22.5), 10.0, False),
    Spot.FOOT: (QPointF(0, 23.5), 9.5, False),
    Spot.LEFT: (QPointF(-12, 11), 15.0, True),
    Spot.RIGHT: (QPointF(22, 0), 22.0, True),
}
_UNREADABLE, _READABLE = 5.0, 6.5  # in points on the screen


def readable(spot: Spot, scale: float) -> float:
    """The result goes from 0 to 1 as such a text grows big enough to read."""
    return min(1, max(0, (_SPOTS[spot][1] * scale - _UNREADABLE) / (_READABLE - _UNREADABLE)))


def changed_captions(before: Sequence[Layer], after: Sequence[Layer]) -> list[QRectF] | None:
    """These parts of the scene hold the captions that differ. None means that more than captions do."""
    if len(before) != len(after):
        return None
    parts = []
    for one, other in zip(before, after, strict=True):
        # Layers themselves are equal only if they are the same one.
        if vars(replace(one, captions=other.captions)) != vars(other):
            return None
        for hex, text in set(one.captions.items()) ^ set(other.captions.items()):
            width = text_width(text, _LARGEST_CAPTION, bold=True)  # It may slide, to stay on the map.
            parts.append(around(scene.centre(hex), 2 * width + _LARGEST_CAPTION, 4 * _LARGEST_CAPTION))
    return parts


class LayerPainter:
    def __init__(self, layer: Layer) -> None:
        self.layer = layer

    def paint_marks(self, painter: QPainter, rect: QRectF) -> None:
        for start, end in self.layer.arrows:
            _paint_arrow(painter, QLineF(scene.centre(start), scene.centre(end)), self.layer.colour)
        if self.layer.dims:
            painter.fillPath(self._whole, _DIM)
            painter.strokePath(self._whole, pen("#22262b", 2))
        elif self.layer.hexes and self.outline.controlPointRect().adjusted(-9, -9, 9, 9).intersects(rect):
            _paint_region(
                painter, self.layer, self.outline, self._rim if self.layer.rim_only else self.outline, rect
            )
        if self.layer.hexsides:
            near = rect.adjusted(-scene.HEX_SIDE, -scene.HEX_SIDE, scene.HEX_SIDE, scene.HEX_SIDE)
            _paint_hexsides(
                painter, self.layer, [line for line in self._lines if near.contains(line.center())]
            )

    def paint_texts(self, painter: QPainter, hexes: list[Hex], least: float = 0) -> None:
        """In print, a text is at `least` so many points high, on as many hexes as have room for that."""
        offset, size, bold = _SPOTS[self.layer.spot]
        texts, scale = self.layer.texts, scale_of(painter)
        strength = readable(self.layer.spot, scale)
        if least:
            wanted = max(size, least / scale)
            step = 1 if bold else ceil(wanted / _ROOMIEST)
            hexes = [hex for hex in hexes if hex.column % step == hex.row % step == 0]
            offset, size, strength = offset * (1 - min(0.25, (wanted - size) / 50)), wanted, 1
        elif bold and not readable(Spot.TOP, scale):  # With the names gone, it has the hex to itself.
            offset, size, strength = QPointF(), 28, readable(Spot.TOP, 2.8 * scale)
        if not (texts and strength):
            return
        ink = faded(self.layer.colour, strength * 0.9)
        halo = faded("#ffffff", strength * (0.85 if bold else 0.6 if least else 0.42))
        for hex in hexes:
            if hex in texts:
                write(painter, scene.centre(hex) + offset, texts[hex], size, ink, bold, halo)

    def paint_captions(self, painter: QPainter, rect: QRectF, frame: QRectF, least: float = 0) -> None:
        """Each caption is whole within `frame`, or left out."""
        scale = scale_of(painter)
        size = min(max(_CAPTION, max(10.5, 1.4 * least) / scale), _LARGEST_CAPTION)
        for hex, text in self.layer.captions.items():
            if not frame.contains(scene.centre(hex)):
                continue
            at = scene.centre(hex) + QPointF(0, -6 if scale > 0.6 else 0)
            half = text_width(text, size, bold=True) / 2
            at.setX(max(frame.left() + half + 3, min(at.x(), frame.right() - half - 3)))
            at.setY(max(frame.top() + size, min(at.y(), frame.bottom() - size)))
            if around(at, 2 * half + size, 2 * size).intersects(rect):
                write(painter, at, text, size, self.layer.colour, bold=True, halo=HALO)

    @cached_property
    def outline(self) -> QPainterPath:
        return inset(self._borders, _INSET)

    @cached_property
    def _whole(self) -> QPainterPath:
        return inset(self._borders, 0)

    @cached_property
    def _borders(self) -> list[Loop]:
        return borders(self.layer.hexes)

    @cached_property
    def _rim(self) -> QPainterPath:
        rim = inset(self._borders, _RIM)
        rim.addPath(self.outline)
        return rim

    @cached_property
    def _lines(self) -> list[QLineF]:
        whole = (QLineF(*scene.ends(hexside)) for hexside in sorted(self.layer.hexsides))
        return [QLineF(line.pointAt(0.16), line.pointAt(0.84)) for line in whole]


def paint_layer_sample(painter: QPainter, rect: QRectF, layer: Layer) -> None:
    """A sample shows the layer's look in a legend."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(rect, QColor("#f4f1e6"))
    painter.translate(rect.center())
    painter.scale(rect.height() / 28, rect.height() / 28)
    box = around(QPointF(), 28 * rect.width() / rect.height() - 3, 25)
    if layer.dims:
        painter.fillRect(box, QColor("#a9c48c"))
        painter.fillRect(box, _DIM)
    elif layer.pattern is not Pattern.PLAIN:
        outline = QPainterPath()
        outline.addRect(box)
        _paint_region(painter, layer, outline, outline, box)
    elif layer.hexsides:
        _paint_hexsides(painter, layer, [QLineF(-11, 0, 11, 0)])
    elif layer.is_grid:
        painter.setPen(pen("#555555", 1.6))
        painter.drawPolygon(scene.outline(Hex(0, 0), 0.34))
    else:
        text = layer.texts[min(layer.texts)] if layer.texts else "Aa"
        write(painter, QPointF(), text, 17 if len(text) < 4 else 13, layer.colour, bold=True)
    painter.restore()


def _paint_region(
    painter: QPainter, layer: Layer, outline: QPainterPath, hatched: QPainterPath, rect: QRectF
) -> None:
    painter.fillPath(hatched, faded(layer.colour, 0.14))
    if layer.pattern is not Pattern.PLAIN and scale_of(painter) > (0.5 if layer.rim_only else 0):
        with clipped(painter, hatched):
            painter.setPen(ruled(faded(layer.colour, 0.55), 1.1))
            painter.drawLines(hatching(layer.pattern, rect & hatched.controlPointRect(), 6.0))
    painter.strokePath(outline, pen(layer.colour, max(2.2, min(1.2 / scale_of(painter), 5))))


def _paint_hexsides(painter: QPainter, layer: Layer, lines: list[QLineF]) -> None:
    for colour, width in (("#ffffff", 6.4), (layer.colour, 4.0)):
        painter.setPen(pen(colour, width))
        painter.drawLines(lines)


def _paint_arrow(painter: QPainter, line: QLineF, colour: str) -> None:
    neck = line.length() - 34
    half = ((0, 7), (neck, 7), (neck - 3, 20), (line.length(), 0))
    points = [QPointF(x, y) for x, y in (*half, *((x, -y) for x, y in half[-2::-1]))]
    painter.save()
    painter.translate(line.p1())
    painter.rotate(-line.angle())
    painter.setPen(pen("#ffffff", 2.5))
    painter.setBrush(faded(colour, 0.88))
    painter.drawPolygon(QPolygonF(points))
    painter.restore()
