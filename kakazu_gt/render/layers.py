"""Painting one layer: its region, hexsides, texts and captions."""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import cached_property
from math import ceil

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.arrows import curve_through
from kakazu_gt.overlays.marks import Border, Layer, Pattern, Spot
from kakazu_gt.render import scene
from kakazu_gt.render.arrows import paint_design_arrow
from kakazu_gt.render.pens import (
    HALO,
    around,
    clipped,
    dashed,
    faded,
    pen,
    ruled,
    scale_of,
    text_width,
    write,
)
from kakazu_gt.render.regions import Loop, borders, hatching, inset
from kakazu_gt.render.trims import DEPTH, sides_of, trim_along

_INSET = 4.2  # The hexside itself is left clear, with any wall or cliff on it.
_ZONE_INSET = 1.6  # A zone's border runs outside a complex's, so that both show where they agree.
_NAME_TOP = -25.5  # Names hang from here, so that they show above a counter.
_NAME_DROP = 4.5  # Under a complex's band, they hang this much lower.
_CAPTION, _LARGEST_CAPTION = 14.0, 34.0
_PLATE_MARGIN = 0.3  # of the text's size, at each end
_ROOMIEST = 19  # The largest name that fits a hex.
_DIM = faded("#50555c", 0.55)

# Where each kind of text goes, how big it is, and whether it is bold.
_SPOTS = {
    Spot.TOP: (QPointF(0, _NAME_TOP), 9.5, False),
    Spot.UNDER_TOP: (QPointF(0, _NAME_TOP), 8.5, False),
    Spot.LEFT: (QPointF(-12, 11), 15.0, True),
    Spot.RIGHT: (QPointF(22, 0), 22.0, True),
}
_UNREADABLE, _READABLE = 4.75, 6.2  # in points on the screen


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
        near = rect.adjusted(-scene.HEX_SIDE, -scene.HEX_SIDE, scene.HEX_SIDE, scene.HEX_SIDE)
        for curve in self._curves:
            if curve.boundingRect().adjusted(-1, -1, 1, 1).intersects(near):
                paint_design_arrow(painter, curve, self.layer)
        if self.layer.dims:
            painter.fillPath(self._whole, _DIM)
            painter.strokePath(self._whole, pen("#22262b", 2))
        elif self.layer.hexes and self.outline.controlPointRect().adjusted(-9, -9, 9, 9).intersects(rect):
            trims = [trim for middle, trim in self._trims if near.contains(middle)]
            _paint_region(painter, self.layer, self.outline, rect, self._band, trims)
        if self.layer.hexsides:
            _paint_hexsides(
                painter, self.layer, [line for line in self._lines if near.contains(line.center())]
            )

    def paint_texts(
        self, painter: QPainter, hexes: list[Hex], banded: Set[Hex], dark_or_busy: Set[Hex], least: float = 0
    ) -> None:
        """In print, no text is under `least` points high, so only the hexes with room get one.

        A `banded` hex's name makes room for the band, and a `dark_or_busy` one's has a stronger halo.
        """
        offset, size, bold = _SPOTS[self.layer.spot]
        texts, scale = self.layer.texts, scale_of(painter)
        strength = readable(self.layer.spot, scale)
        if least:
            wanted = max(size, least / scale)
            step = 1 if bold else ceil(wanted / _ROOMIEST)
            hexes = [hex for hex in hexes if hex.column % step == hex.row % step == 0]
            if bold:
                offset = offset * (1 - min(0.25, (wanted - size) / 50))
            size, strength = wanted, 1
        elif bold and not readable(Spot.TOP, scale):  # With the names gone, it has the hex to itself.
            offset, size, strength = QPointF(), 28, readable(Spot.TOP, 2.8 * scale)
        if not (texts and strength):
            return
        if not bold:  # A hex's number is the second line of its name, so that the two read as a pair.
            offset = offset + QPointF(0, size * (0.36 if self.layer.spot is Spot.TOP else 1.45))
        strong = faded(self.layer.colour, strength * 0.95), faded("#ffffff", strength * 0.9)
        quiet = (
            faded(self.layer.colour, strength * (0.88 if least else 0.8)),
            faded("#ffffff", strength * (0.45 if least else 0.36)),
        )
        for hex in hexes:
            if hex in texts:
                ink, halo = strong if bold or hex in dark_or_busy else quiet
                drop = QPointF(0, _NAME_DROP if hex in banded and not bold else 0)
                write(painter, scene.centre(hex) + offset + drop, texts[hex], size, ink, bold, halo)

    def paint_captions(self, painter: QPainter, rect: QRectF, frame: QRectF, least: float = 0) -> None:
        """Each caption is whole within `frame`, or left out."""
        scale = scale_of(painter)
        size = min(max(_CAPTION, max(10.5, 1.4 * least) / scale), _LARGEST_CAPTION)
        for hex, text in self.layer.captions.items():
            if not frame.contains(scene.centre(hex)):
                continue
            at = scene.centre(hex) + QPointF(0, -3)  # It runs between two rows of hex names.
            half = text_width(text, size, bold=True) / 2 + _PLATE_MARGIN * size
            at.setX(max(frame.left() + half + 3, min(at.x(), frame.right() - half - 3)))
            at.setY(max(frame.top() + size, min(at.y(), frame.bottom() - size)))
            if around(at, 2 * half + size, 2 * size).intersects(rect):
                _paint_caption(painter, self.layer, at, text, size)

    @cached_property
    def outline(self) -> QPainterPath:
        return inset(self._borders, _ZONE_INSET if self.layer.border is Border.DASHED else _INSET)

    @cached_property
    def _curves(self) -> list[QPolygonF]:
        curves = map(curve_through, self.layer.arrows)
        return [QPolygonF([QPointF(*scene.xy(point)) for point in curve]) for curve in curves]

    @cached_property
    def _whole(self) -> QPainterPath:
        return inset(self._borders, 0)

    @cached_property
    def _borders(self) -> list[Loop]:
        return borders(self.layer.hexes)

    @cached_property
    def _band(self) -> QPainterPath:
        band = inset(self._borders, _INSET + DEPTH + 0.6)
        band.addPath(self.outline)
        return band

    @cached_property
    def _trims(self) -> list[tuple[QPointF, QPainterPath]]:
        if not self.layer.border.is_trim:
            return []
        return [(side.center(), trim_along(self.layer.border, side)) for side in sides_of(self.outline)]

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
    elif layer.arrows:
        painter.scale(0.5, 0.5)
        paint_design_arrow(
            painter, QPolygonF([QPointF(2 * box.left(), 0), QPointF(2 * box.right(), 0)]), layer
        )
    elif layer.pattern is not Pattern.PLAIN or layer.border is not Border.LINE:
        outline = QPainterPath()
        outline.addRect(box)
        trims = [trim_along(layer.border, side) for side in sides_of(outline)[::2]]
        _paint_region(painter, layer, outline, box, QPainterPath(), trims)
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
    painter: QPainter,
    layer: Layer,
    outline: QPainterPath,
    rect: QRectF,
    band: QPainterPath,
    trims: list[QPainterPath],
) -> None:
    """Terrain and zones are hatched. A complex is clear inside a pale `band`, which bears its `trims`."""
    line = pen(layer.colour, max(2.2, min(1.2 / scale_of(painter), 5)))
    match layer.border:
        case Border.LINE:
            _paint_hatching(painter, layer, outline, rect, gap=6, strength=1)
        case Border.DASHED:
            _paint_hatching(painter, layer, outline, rect, gap=13, strength=0.7)
            painter.strokePath(outline, pen("#ffffff", line.widthF() + 2))
            line = dashed(layer.colour, line.widthF() + 1, 11, 6)
        case Border.DOTTED:
            painter.strokePath(outline, pen(faded("#ffffff", 0.55), line.widthF() + 1))
            line.setDashPattern([0.01, 2])
        case _:
            painter.fillPath(band, faded("#ffffff", 0.45))
            for trim in trims:
                painter.fillPath(trim, QColor(layer.colour))
    painter.strokePath(outline, line)


def _paint_hatching(
    painter: QPainter, layer: Layer, area: QPainterPath, rect: QRectF, gap: float, strength: float
) -> None:
    painter.fillPath(area, faded(layer.colour, 0.14 * strength))
    if layer.pattern is not Pattern.PLAIN:
        with clipped(painter, area):
            painter.setPen(ruled(faded(layer.colour, 0.55 * strength), 1.1))
            painter.drawLines(hatching(layer.pattern, rect & area.controlPointRect(), gap))


def _paint_caption(painter: QPainter, layer: Layer, at: QPointF, text: str, size: float) -> None:
    """A zone is named on a plate, and a complex that is not in play is named lightly."""
    if layer.border is Border.DASHED:
        painter.setPen(pen("#ffffff", size / 12))
        painter.setBrush(QColor(layer.colour))
        painter.drawRect(around(at, text_width(text, size, bold=True) + 2 * _PLATE_MARGIN * size, 1.3 * size))
        write(painter, at, text, size, "#ffffff", bold=True)
    elif layer.border is Border.DOTTED:
        write(painter, at, text, 0.85 * size, layer.colour, halo=HALO)
    else:
        write(painter, at, text, size, layer.colour, bold=True, halo=HALO)


def _paint_hexsides(painter: QPainter, layer: Layer, lines: list[QLineF]) -> None:
    for colour, width in (("#ffffff", 6.4), (layer.colour, 4.0)):
        painter.setPen(pen(colour, width))
        painter.drawLines(lines)
