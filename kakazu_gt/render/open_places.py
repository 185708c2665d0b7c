"""Lighting the places where a counter may be put, on the map and in the strip beside it."""

from collections.abc import Mapping, Set

from PySide6.QtGui import QPainter

from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.overlays.marks import Shade, Tint
from kakazu_gt.render import scene
from kakazu_gt.render.pens import faded, pen, scale_of
from kakazu_gt.render.shading import Shading


class OpenPlaces(Shading):
    """The map is veiled but for the `lit` hexes, and the strip is drawn beside the hexes of the `edge`.

    A hex with a label has something in it that takes the counter, such as a pillbox or a craft.
    If a play `area` bounds the game, the strip lies outside that.
    """

    def __init__(
        self, grid: Grid, lit: Set[Hex], labels: Mapping[Hex, str], edge: Set[Hex], area: Set[Hex]
    ) -> None:
        shades = {hex: Shade(Tint.LEGAL, label) for hex, label in labels.items()}
        super().__init__(grid, shades, lit, dark=True, occupied=labels.keys())
        self.lit, self.edge = lit, edge
        self._strip = [
            scene.outline(hex, 0.88)
            for hex in {other for each in edge for other in each.neighbours() if other not in (area or grid)}
        ]

    def paint_over_counters(self, painter: QPainter) -> None:
        """The strip is painted here, since the shading's tiles end with the map."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(faded(Tint.LEGAL.colour, 0.8), 1.2 / scale_of(painter)))
        painter.setBrush(faded("#8fe0a8", 0.55))
        for outline in self._strip:
            painter.drawPolygon(outline)
        painter.restore()
        super().paint_over_counters(painter)
