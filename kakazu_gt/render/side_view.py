"""Painting a line of sight from the side."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from kakazu_gt.board import Board, Feature, Terrain
from kakazu_gt.hexgrid.naming import Naming
from kakazu_gt.overlays.marks import Effect, SideView, Stretch
from kakazu_gt.render.marks import UNIT
from kakazu_gt.render.pens import faded, pen, ruled, text_width, write
from kakazu_gt.render.scenery import level_colour
from kakazu_gt.render.scenery.palette import SHALLOW_OCEAN

_INKS = {
    **dict.fromkeys((Terrain.WOODS, Terrain.JUNGLE), "#2f6b35"),
    **dict.fromkeys((Terrain.ORCHARD, Terrain.PALM, Terrain.BRUSH), "#5f9a45"),
    **dict.fromkeys(
        (Terrain.CRAG, Terrain.STONE_BUILDING, Terrain.STONE_RUBBLE, Terrain.STONE_PIER), "#85858c"
    ),
    Terrain.GRAIN: "#d9bd3c",
    Terrain.MARSH: "#4f8a94",
    Terrain.BRIDGE: "#85858c",
}
_WOOD = "#8a5a2b"
_EYE = 0.3  # How far above its level a unit is drawn.
_TEXT = 10.0


class _Frame(NamedTuple):
    """A frame turns shares of the line, and levels, into points."""

    rect: QRectF
    lowest: float
    highest: float

    def at(self, share: float, level: float) -> QPointF:
        up = (level - self.lowest) / (self.highest - self.lowest)
        return QPointF(
            self.rect.left() + share * self.rect.width(), self.rect.bottom() - up * self.rect.height()
        )

    def box(self, begins: float, ends: float, low: float, high: float) -> QRectF:
        return QRectF(self.at(begins, high), self.at(ends, low))


def paint_side_view(
    painter: QPainter, rect: QRectF, board: Board, view: SideView, ink: QColor, naming: Naming
) -> None:
    tops = [
        each.level + max((height for _, height, _ in each.standing), default=0) for each in view.stretches
    ]
    lowest, highest = min(*view.levels, *(each.level for each in view.stretches)), max(*tops, *view.levels)
    frame = _Frame(rect.adjusted(26, 4, -12, -16), lowest - 0.45, max(highest + 0.7, lowest + 2.2))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_scale(painter, frame, range(lowest, int(frame.highest) + 1), ink)
    # Where two hexes flank the line, the higher is behind.
    for stretch in sorted(view.stretches, key=lambda each: -each.level):
        _paint_ground(painter, frame, board, stretch)
    for begins, ends in sorted({(each.begins, each.ends) for each in view.stretches if each.blind}):
        ground = max(each.level for each in view.stretches if each.begins == begins)
        _paint_blind(painter, frame.box(begins, ends, ground, frame.highest), ink)
    for stretch in view.stretches:
        _paint_standing(painter, frame, stretch)
    _paint_names(painter, frame, view, ink, naming)
    eyes = [frame.at(share, level + _EYE) for share, level in enumerate(view.levels)]
    for share, level, end in zip((0, 1), view.levels, (view.stretches[0], view.stretches[-1]), strict=True):
        if level < end.level:  # A unit IN a gully stands in a notch.
            painter.fillRect(frame.box(share - 0.015, share + 0.015, level, end.level), QColor(_WOOD))
    style = Qt.PenStyle.SolidLine if view.effect is Effect.CLEAR else Qt.PenStyle.DashLine
    painter.setPen(pen(view.effect.colour, 1.8, style))
    painter.drawLine(QLineF(*eyes))
    painter.setPen(pen("#ffffff", 1))
    painter.setBrush(QColor(UNIT))
    for eye in eyes:
        painter.drawEllipse(eye, 4, 4)


def _paint_scale(painter: QPainter, frame: _Frame, levels: range, ink: QColor) -> None:
    for level in levels[:: 1 + len(levels) // 9]:
        painter.setPen(ruled(faded(ink.name(), 0.14), 1))
        painter.drawLine(QLineF(frame.at(0, level), frame.at(1, level)))
        write(painter, frame.at(0, level) - QPointF(16, 0), str(level).replace("-", "−"), _TEXT, ink)


def _paint_ground(painter: QPainter, frame: _Frame, board: Board, stretch: Stretch) -> None:
    box = frame.box(stretch.begins, stretch.ends, frame.lowest, stretch.level)
    painter.fillRect(box, QColor(SHALLOW_OCEAN) if stretch.water else level_colour(board, stretch.level))
    painter.setPen(ruled(faded("#3a3020", 0.7), 1))
    painter.drawLine(QLineF(box.topLeft(), box.topRight()))


def _paint_blind(painter: QPainter, shadow: QRectF, ink: QColor) -> None:
    painter.fillRect(shadow, faded(ink.name(), 0.16))
    word = "Blind" if shadow.width() > text_width("Blind", _TEXT) + 4 else "B"
    write(painter, QPointF(shadow.center().x(), shadow.top() + 7), word, _TEXT, ink)


def _paint_standing(painter: QPainter, frame: _Frame, stretch: Stretch) -> None:
    """What the line may miss is paler."""
    margin = (stretch.ends - stretch.begins) / 7
    painter.setPen(Qt.PenStyle.NoPen)
    for kind, height, sure in stretch.standing:
        painter.setBrush(faded(_INKS.get(kind, _WOOD), 1 if sure else 0.5))
        box = frame.box(stretch.begins + margin, stretch.ends - margin, stretch.level, stretch.level + height)
        painter.drawRoundedRect(box, 2, 2)
    if stretch.barrier:
        painter.setPen(ruled("#6f6f76" if stretch.barrier is Feature.WALL else "#2f6b35", 3))
        painter.drawLine(
            QLineF(frame.at(stretch.ends, stretch.level), frame.at(stretch.ends, stretch.level + 0.5))
        )


def _paint_names(painter: QPainter, frame: _Frame, view: SideView, ink: QColor, naming: Naming) -> None:
    """As many names are painted as fit: the ends first, and then the hexes that matter."""
    first, *middle, last = view.stretches
    wanted: Sequence[Stretch] = [first, last, *sorted(middle, key=lambda each: each.hex not in view.lit)]
    taken: list[tuple[float, float]] = []
    for stretch in wanted:
        name, effect = naming.name(stretch.hex), view.lit.get(stretch.hex)
        at = frame.at((stretch.begins + stretch.ends) / 2, frame.lowest) + QPointF(0, 9)
        half = text_width(name, _TEXT, bold=True) / 2 + 2
        if all(at.x() + half < left or at.x() - half > right for left, right in taken):
            taken.append((at.x() - half, at.x() + half))
            colour = QColor(effect.colour).lighter(150 if ink.lightness() > 128 else 100) if effect else ink
            write(painter, at, name, _TEXT, colour, bold=effect is not None)
