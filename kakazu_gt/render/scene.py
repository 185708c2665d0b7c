"""Scene coordinates: where hexes lie in the picture. North is up, and y grows southwards."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPolygonF

from kakazu_gt.hexgrid import Grid, Hex, Hexside

HEX_HEIGHT = 64.0  # across the flats
HEX_SIDE = HEX_HEIGHT / math.sqrt(3)


def xy(lattice: tuple[float, float]) -> tuple[float, float]:
    """A lattice point (see `hexgrid.hexes`) lies here in the scene."""
    return lattice[0] * HEX_SIDE / 2, lattice[1] * HEX_HEIGHT / 2


def centre(hex: Hex) -> QPointF:
    return QPointF(*xy(hex.centre))


def corner(hex: Hex, number: int) -> QPointF:
    return QPointF(*xy(hex.corner(number)))


def ends(hexside: Hexside) -> tuple[QPointF, QPointF]:
    one, other = hexside.ends
    return QPointF(*xy(one)), QPointF(*xy(other))


def outline(hex: Hex, size: float = 1.0) -> QPolygonF:
    """The hexagon is shrunk about its centre to `size`."""
    middle = centre(hex)
    return QPolygonF([middle + (corner(hex, number) - middle) * size for number in range(6)])


def bounds(hexes: Iterable[Hex]) -> QRectF:
    """The bounds are the smallest rectangle that holds these hexes whole."""
    xs, ys = zip(*(xy(hex.centre) for hex in hexes), strict=True)
    centres = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs), max(ys)))
    return centres.adjusted(-HEX_SIDE, -HEX_HEIGHT / 2, HEX_SIDE, HEX_HEIGHT / 2)


def hex_at(point: QPointF) -> Hex:
    """The hex under a point may be off the map."""
    first = math.floor(point.x() / (1.5 * HEX_SIDE))
    near = [Hex(column, round(point.y() / HEX_HEIGHT - column % 2 / 2)) for column in (first, first + 1)]
    return min(near, key=lambda hex: math.dist(xy(hex.centre), (point.x(), point.y())))


def side_nearest(hex: Hex, point: QPointF) -> int:
    away = point - centre(hex)
    return round(math.atan2(away.x(), -away.y()) * 6 / math.tau) % 6


def hexes_in(grid: Grid, rect: QRectF) -> list[Hex]:
    """The hexes that may show in a rectangle come with a few beside them."""
    first, last = hex_at(rect.topLeft()), hex_at(rect.bottomRight())
    columns = range(max(first.column - 1, grid.columns[0]), min(last.column + 1, grid.columns[-1]) + 1)
    rows = range(max(first.row - 1, 0), min(last.row + 1, max(grid.rows[-1], grid.low_rows[-1])) + 1)
    return [hex for column in columns for row in rows if (hex := Hex(column, row)) in grid]
