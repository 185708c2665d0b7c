"""A map with its layers: the one renderer, for screen and export."""

from collections.abc import Sequence, Set
from functools import cached_property
from typing import Protocol

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from kakazu_gt.board import SEASIDE, Board, Feature, Terrain
from kakazu_gt.hexgrid import CORNERS, Hex
from kakazu_gt.overlays.marks import Layer, Spot
from kakazu_gt.render import scene
from kakazu_gt.render.layers import LayerPainter
from kakazu_gt.render.pens import faded, pen, ruled, scale_of
from kakazu_gt.render.scenery import scenery_of
from kakazu_gt.render.svg_marks import group
from kakazu_gt.render.underlay import Underlay

_CORNERS = [scene.xy(corner) for corner in CORNERS]
_BUSY_TERRAIN = (
    Terrain.WOODS,
    Terrain.JUNGLE,
    Terrain.PALM,
    Terrain.HUT,
    Terrain.GULLY,
    Terrain.BRUSH,
    Terrain.DEBRIS,
    Terrain.WOODEN_RUBBLE,
    Terrain.STONE_RUBBLE,
)
_PALE_LEVELS = range(3)


class Ground(Protocol):
    """The ground is what lies under the layers. The window gives its own, which may be unfinished."""

    def paint(self, painter: QPainter, rect: QRectF) -> None: ...


class Picture:
    """For print, no text is under `least_text` points, and in grey the terrain is made `pale`."""

    PALLOR = faded("#ffffff", 0.24)

    def __init__(self, board: Board, least_text: float = 0, pale: bool = False) -> None:
        self.board, self._least_text, self._pale = board, least_text, pale
        self.underlay: Underlay | None = None
        self.bounds = scene.bounds(board.grid)
        self._layers: list[LayerPainter] = []
        self._banded: set[Hex] = set()

    @cached_property
    def scenery(self) -> Ground:
        return scenery_of(self.board, keeps_paths=False)

    @cached_property
    def _dark_or_busy(self) -> set[Hex]:
        """A quiet name would be lost on the dark or busy ground of these hexes."""
        board = self.board
        dark = {hex for hex, level in board.levels.items() if level not in _PALE_LEVELS}
        by_cliffs = {hex for cliff in board.hexsides_with(Feature.CLIFF) for hex in cliff}
        seaside = board.hexes_with(*SEASIDE)  # It is low, but not dark.
        return (dark - seaside) | by_cliffs | board.hexes_with(*_BUSY_TERRAIN)

    @property
    def layers(self) -> list[Layer]:
        return [each.layer for each in self._layers]

    def show(self, layers: Sequence[Layer]) -> None:
        kept = {each.layer.id: each for each in self._layers if each.layer in layers}
        self._layers = [kept.get(layer.id) or LayerPainter(layer) for layer in layers]
        # A preset counts even while it is switched off, since the Caves tab can still frame it.
        complexes = [each.hexes for each in self.board.complexes]
        complexes += [layer.hexes for layer in layers if layer.border.is_trim]
        self._banded = {hex for hexes in complexes for hex in _northern_edge(hexes)}

    def paint(self, painter: QPainter, rect: QRectF, frame: QRectF | None = None) -> None:
        """`rect` is painted, of a picture that ends at `frame`. Both are in scene coordinates."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        with group(painter, "Terrain"):
            self.scenery.paint(painter, rect)
        if self.underlay and self.underlay.strength:
            with group(painter, "Board"):
                self.underlay.paint(painter, rect & self.bounds)
        if self._pale:
            with group(painter, "Pallor"):
                painter.fillRect(rect, self.PALLOR)
        hexes = scene.hexes_in(self.board.grid, rect.adjusted(-40, -20, 40, 20))
        # A board has its own grid and names.
        own_lettering = not (self.underlay and self.underlay.strength > 0.5)
        if own_lettering and any(layer.is_grid for layer in self.layers):
            with group(painter, "Grid"):
                self._paint_grid(painter, hexes)
        for layer in self._layers:
            with group(painter, layer.layer.title):
                layer.paint_marks(painter, rect)
        for layer in self._layers:
            if own_lettering or layer.layer.spot not in (Spot.TOP, Spot.UNDER_TOP):
                with group(painter, layer.layer.title):
                    layer.paint_texts(painter, hexes, self._banded, self._dark_or_busy, self._least_text)
        for layer in self._layers:
            with group(painter, f"{layer.layer.title} caption"):
                layer.paint_captions(painter, rect, frame or self.bounds, self._least_text)

    def _paint_grid(self, painter: QPainter, hexes: list[Hex]) -> None:
        lines, scale = [], scale_of(painter)
        for hex in hexes:
            x, y = scene.xy(hex.centre)
            for side in range(6):
                if side < 3 or hex.neighbour(side) not in self.board.levels:  # Each hexside once.
                    (x1, y1), (x2, y2) = _CORNERS[side], _CORNERS[(side + 1) % 6]
                    lines.append(QLineF(x + x1, y + y1, x + x2, y + y2))
        painter.setPen(ruled(faded("#1c1c14", 0.38), min(max(0.6, 0.55 / scale), 1.5 / scale)))
        painter.drawLines(lines)
        if scale > 0.5:
            dots = [scene.centre(hex) for hex in hexes]
            for colour, width in ((faded("#1c1c14", 0.55), 3.4), (faded("#ffffff", 1), 2.2)):
                painter.setPen(pen(colour, width))
                painter.drawPoints(dots)


def _northern_edge(hexes: Set[Hex]) -> list[Hex]:
    return [hex for hex in hexes if any(hex.neighbour(side) not in hexes for side in (5, 0, 1))]
