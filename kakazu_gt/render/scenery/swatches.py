"""Samples for the legend: views of one small map that has some of everything."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from kakazu_gt.board import PIERS, SEASIDE, Board, Feature, Terrain
from kakazu_gt.hexgrid import Grid, Hex, Hexside
from kakazu_gt.render import scene
from kakazu_gt.render.scenery.cache import scenery_of
from kakazu_gt.render.scenery.display_list import Scenery
from kakazu_gt.render.scenery.palette import level_colour, ruling_shade
from kakazu_gt.render.thread_cache import kept_per_thread

_RULES = 4  # across the sample of a level below 0
_ALONG_HEXSIDE = (Feature.CLIFF, Feature.WALL, Feature.HEDGE, Feature.OCEAN, Feature.DIP)
# Keyed by word, so a road or gully hexside has the same sample as its hex.
_SAMPLE_HEXES = {str(kind): Hex(1, 4 * number + 2) for number, kind in enumerate((*Terrain, *_ALONG_HEXSIDE))}


def paint_swatch(painter: QPainter, rect: QRectF, kind: Terrain | Feature) -> None:
    """`rect` is filled with a sample of a terrain or a hexside feature."""
    if rect.isEmpty():
        return
    middle, span = scene.centre(_SAMPLE_HEXES[kind]), 54.0
    if kind in _ALONG_HEXSIDE:
        middle, span = middle + QPointF(0, scene.HEX_HEIGHT / 2), 36.0
    scale = max(rect.width(), rect.height()) / span
    view = QRectF(QPointF(), rect.size() / scale)
    view.moveCenter(middle)
    painter.save()
    painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
    painter.translate(rect.center())
    painter.scale(scale, scale)
    painter.translate(-middle)
    sampler().paint(painter, view)
    painter.restore()


def paint_level(painter: QPainter, rect: QRectF, board: Board, level: int) -> None:
    """`rect` is filled with a sample of Open Ground at a level, which is ruled if it is below 0."""
    ground = level_colour(board, level)
    painter.fillRect(rect, ground)
    if level >= 0:
        return
    step = rect.height() / _RULES
    for row in range(_RULES):
        rule = QRectF(rect.left(), rect.top() + (row + 0.4) * step, rect.width(), 0.2 * step)
        painter.fillRect(rule, QColor(ruling_shade(ground.name())))


@kept_per_thread
def sampler() -> Scenery:
    rows = range(4 * len(_SAMPLE_HEXES) + 1)
    grid = Grid(range(3), rows, rows)
    levels = dict.fromkeys(grid, 0)
    terrain = dict.fromkeys(grid, frozenset({Terrain.OPEN}))
    hexsides: dict[Hexside, frozenset[Feature]] = {}

    def run_through(hex: Hex, sides: tuple[int, int], kind: Terrain, feature: Feature) -> None:
        for side in sides:
            terrain[hex.neighbour(side)] = frozenset({kind})
            hexsides[hex.hexside(side)] = frozenset({feature})

    for kind in Terrain:
        hex = _SAMPLE_HEXES[kind]
        if kind in SEASIDE:
            for each in (hex, *hex.neighbours()):
                terrain[each] = frozenset({Terrain.SHALLOW_OCEAN if kind in PIERS else kind})
                levels[each] = -1
        terrain[hex] = frozenset({kind})
        if kind in (Terrain.GULLY, Terrain.BRIDGE):
            run_through(hex, (2, 5) if kind is Terrain.GULLY else (0, 3), Terrain.GULLY, Feature.GULLY)
        if kind in (Terrain.ROAD, Terrain.BRIDGE, *PIERS):
            run_through(hex, (1, 4), kind if kind in PIERS else Terrain.ROAD, Feature.ROAD)
    terrain[_SAMPLE_HEXES[Terrain.BRIDGE]] |= {Terrain.GULLY, Terrain.ROAD}
    for feature in _ALONG_HEXSIDE:
        hexsides[_SAMPLE_HEXES[feature].hexside(3)] = frozenset({feature})
    levels[_SAMPLE_HEXES[Feature.CLIFF]] = 1
    levels |= dict.fromkeys(_SAMPLE_HEXES[Feature.DIP].hexside(3), 1)
    return scenery_of(Board("Samples", "KR", grid, levels, terrain, hexsides))
