"""Shading hexes, with a figure in each, and veiling the rest of the map."""

import math
from collections.abc import Mapping, Set
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.overlays.marks import Layer, Pattern, Shade
from kakazu_gt.render import scene
from kakazu_gt.render.layers import LayerPainter
from kakazu_gt.render.pens import around, faded, pen, scale_of, text_width, write
from kakazu_gt.render.regions import borders, hatching, inset

RISK = "#c81e1e"
_INK = "#1b1b1b"
_VEIL = faded("#141c28", 0.24)


class Shading:
    """`lit` hexes are spared the veil though they have no shade; a `spotlight` is outlined as well."""

    def __init__(
        self,
        grid: Grid,
        shades: Mapping[Hex, Shade],
        lit: Set[Hex] = frozenset(),
        spotlight: Layer | None = None,
    ) -> None:
        self._grid = grid
        self._shades = shades
        self._spotlight = spotlight and LayerPainter(spotlight)
        self._clear = inset(borders({*shades, *lit, *(spotlight.hexes if spotlight else ())}), 0)
        self._veil = QPainterPath(_map_outline(grid))
        self._veil.addPath(self._clear)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(self._veil, _VEIL)
        if not self._clear.controlPointRect().adjusted(-9, -9, 9, 9).intersects(rect):
            return
        shown = {hex: self._shades[hex] for hex in scene.hexes_in(self._grid, rect) if hex in self._shades}
        painter.setPen(Qt.PenStyle.NoPen)
        for hex, shade in shown.items():
            painter.setBrush(faded(shade.tint.colour, 0.36))
            painter.drawPolygon(scene.outline(hex))
        if risky := {hex for hex, shade in shown.items() if shade.risky}:
            _hatch(painter, inset(borders(risky), 0), rect)
        if self._spotlight:
            self._spotlight.paint_marks(painter, rect)
        else:
            painter.strokePath(self._clear, pen("#ffffff", 1.6 / scale_of(painter)))
        self.paint_figures(painter, list(shown))

    def paint_figures(self, painter: QPainter, hexes: list[Hex]) -> None:
        """The figures alone, as when a path has been drawn over them."""
        scale = scale_of(painter)
        size = min(max(16, 9.5 / scale), 28, 22 / scale)
        if size * scale < 6:
            return
        for hex in hexes:
            if shade := self._shades.get(hex):
                at = scene.centre(hex)
                _paint_badge(painter, at, shade, size)
                if shade.aside and scale > 0.55:
                    write(
                        painter, at + QPointF(0, size * 1.15), shade.aside, size * 0.62, _INK, True, "#ffffff"
                    )


def paint_shade_sample(painter: QPainter, rect: QRectF, shade: Shade) -> None:
    """A shade's look, for a legend."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(rect, "#cddfaa")
    painter.fillRect(rect, faded(shade.tint.colour, 0.36))
    if shade.risky:
        box = QPainterPath()
        box.addRect(rect)
        _hatch(painter, box, rect)
    _paint_badge(painter, rect.center(), shade, rect.height() * 0.56)


def _hatch(painter: QPainter, region: QPainterPath, rect: QRectF) -> None:
    scale = scale_of(painter)
    painter.save()
    painter.setClipPath(region, Qt.ClipOperation.IntersectClip)
    painter.setPen(pen(faded(RISK, 0.5), max(1.2, 0.9 / scale)))
    painter.drawLines(hatching(Pattern.RISING, rect, max(7, 5 / scale)))
    painter.restore()


def _paint_badge(painter: QPainter, at: QPointF, shade: Shade, size: float) -> None:
    """Round, square or pointed by tint, so that colour is never the only sign."""
    text_size = size * (1 if len(shade.text) < 3 else 0.82)
    box = around(at, max(1.4 * size, text_width(shade.text, text_size, bold=True) + 0.5 * size), 1.4 * size)
    painter.setPen(pen(RISK, size / 9) if shade.risky else pen(faded(_INK, 0.6), size / 18))
    painter.setBrush(QColor(shade.tint.colour))
    if corners := shade.tint.corners:
        turns = (math.tau * (number + 0.5 * (corners == 4)) / corners for number in range(corners))
        reach = 0.68 if corners == 4 else 0.6
        painter.drawPolygon(
            QPolygonF(
                [
                    at + QPointF(box.width() * math.cos(turn), box.height() * math.sin(turn)) * reach
                    for turn in turns
                ]
            )
        )
    else:
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    write(painter, at, shade.text, text_size, _INK, bold=True)


@lru_cache(maxsize=4)
def _map_outline(grid: Grid) -> QPainterPath:
    return inset(borders(set(grid)), 0)
