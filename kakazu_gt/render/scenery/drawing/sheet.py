"""The sheet that all is drawn on. It trims shapes to the map's edge and cuts them into small paths."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from kakazu_gt.hexgrid import Grid
from kakazu_gt.render.scenery.display_list import BLOCK, Ink, Layer, blocks
from kakazu_gt.render.scenery.drawing.geometry import (
    TOLERANCE,
    Shape,
    collected,
    ends,
    grown,
    line,
    parts,
    polygons,
)

_OVERLAP = 6.0  # Pieces of an area that merely abutted would show a seam.
_PATCH = BLOCK / 3
_RUN = 24  # segments in one piece of a line


class Part(NamedTuple):
    """A part is one colour of a symbol.

    `shift` does not turn with the symbol, so light is always from the top left.
    """

    ink: Ink
    path: QPainterPath
    shift: complex = 0


Symbol = Sequence[Part]


class Spot(NamedTuple):
    """A spot is where a symbol goes. The length of `pose` scales it, and its angle turns it."""

    point: complex
    pose: complex = 1


class Sheet:
    """Each call lays its ink over all that came before."""

    def __init__(self, grid: Grid) -> None:
        edge = [hex.hexside(side) for hex in grid for side in range(6) if hex.neighbour(side) not in grid]
        self.outline: Shape = shapely.build_area(shapely.MultiLineString([line(ends(each)) for each in edge]))
        self._inset = grown(self.outline, -0.5)  # room for a fine line
        self.layers: list[Layer] = []

    def fill(self, area: Shape, colour: str, edge: Ink | None = None) -> None:
        """An area is filled with an opaque colour, and its edge is drawn."""
        area = area.simplify(TOLERANCE, preserve_topology=False)
        self._fill(area, colour, lap=_OVERLAP)
        if edge and not area.is_empty:
            self.stroke(area.boundary, edge)

    def wash(self, area: Shape, colour: str) -> None:
        """An area is tinted with a translucent colour, so its pieces must not overlap."""
        self._fill(area.simplify(3 * TOLERANCE, preserve_topology=False), colour, lap=0)

    def _fill(self, area: Shape, colour: str, lap: float) -> None:
        paths = _Paths()
        for whole in polygons(_trimmed(area, self.outline)):
            for piece in _pieces(whole, lap):
                # Normalized, a hole winds against its outer ring.
                rings = [_polyline(ring) for ring in shapely.get_rings(piece.normalize())]
                path = paths.near(rings[0].boundingRect().center())
                for ring in rings:
                    path.addPolygon(ring)
        self.layers.append((Ink(colour), list(paths.values())))

    def stroke(self, lines: Shape, ink: Ink) -> None:
        """The ink must be opaque."""
        if lines.is_empty:
            return
        paths = _Paths()
        room = self._inset if ink.width <= 1 else grown(self.outline, -ink.width / 2)
        for part in parts(_trimmed(lines, room)):
            points = _polyline(part)
            for start in range(0, points.size() - 1, _RUN):
                run = QPolygonF(points.mid(start, _RUN + 1))
                paths.near(run.at(0)).addPolygon(run)
        self.layers.append((ink, list(paths.values())))

    def stamp(self, symbol: Symbol, spots: Iterable[Spot]) -> None:
        """A symbol is drawn at each spot. The spots must leave it room on the map."""
        placed = [(QPointF(point.real, point.imag), point, complex(pose)) for point, pose in spots]
        for ink, shape, shift in symbol:
            paths = _Paths()
            for anchor, point, pose in placed:
                cos, sin, to = pose.real, pose.imag, point + shift * abs(pose)
                paths.near(anchor).addPath(QTransform(cos, sin, -sin, cos, to.real, to.imag).map(shape))
            self.layers.append((ink, list(paths.values())))


class _Paths(defaultdict[tuple[float, float], QPainterPath]):
    """Each patch of the map has its own path, since Qt works through all of a path that barely shows."""

    def __init__(self) -> None:
        super().__init__(_blank_path)

    def near(self, point: QPointF) -> QPainterPath:
        return self[point.x() // _PATCH, point.y() // _PATCH]


def _blank_path() -> QPainterPath:
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)  # Shapes that overlap must not cancel out.
    return path


def _trimmed(shape: Shape, room: Shape) -> Shape:
    """Only the parts that overhang are cut, since few do and cutting is slow."""
    shapely.prepare(room)
    return collected(part if room.contains(part) else part.intersection(room) for part in parts(shape))


def _pieces(area: shapely.Polygon, lap: float) -> list[shapely.Polygon]:
    left, top, right, bottom = area.bounds
    if max(right - left, bottom - top) <= BLOCK:
        return [area]
    pieces = []
    for column, row in blocks(left, top, right, bottom):
        x, y = column * BLOCK, row * BLOCK
        block = shapely.box(x - lap, y - lap, x + BLOCK + lap, y + BLOCK + lap)
        pieces += polygons(area.intersection(block))
    return pieces


def _polyline(shape: Shape) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in shapely.get_coordinates(shape).tolist()])
