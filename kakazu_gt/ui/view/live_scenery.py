"""The terrain that the window shows: the finished drawing, or the best there is until that comes."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from kakazu_gt.board import Board
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render import scene
from kakazu_gt.render.scenery import Scenery, cached_scenery, paint_sketch, scenery_of

if TYPE_CHECKING:
    from kakazu_gt.ui.view.terrain_worker import TerrainWorker


class LiveScenery(QObject):
    """`changed` gives the parts of the scene that now look different.

    Terrain that is not in the cache is drawn on the spot, or by the worker if `in_background` is set.
    """

    changed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.in_background = False
        self.waiting = False

    @cached_property
    def worker(self) -> "TerrainWorker":
        from kakazu_gt.ui.view.terrain_worker import TerrainWorker

        worker = TerrainWorker(self)
        worker.drawn.connect(self._receive)
        worker.failed.connect(self.finish)
        return worker

    def open(self, board: Board) -> None:
        """A new map is not fetched until it is painted, since a game may replace it before then."""
        self._board = board
        self._drawn: tuple[Board, Scenery] | None = None
        self._sketched: Collection[Hex] = ()
        self.waiting = False

    def correct(self, board: Board) -> None:
        """The same map has other terrain."""
        self._board = board
        self.changed.emit(self._fetch() if self._drawn or self._sketched else [])

    def finish(self) -> None:
        """A drawing that is still awaited is made on the spot, as is one that has not been asked for."""
        if self.waiting or not self._drawn:
            self.waiting = False
            self.changed.emit(self._show(self._board, scenery_of(self._board)))

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if not (self._drawn or self._sketched):
            self._fetch()
        if self._drawn:
            self._drawn[1].paint(painter, rect)
        if self._sketched:
            paint_sketch(painter, rect, self._board, self._sketched)

    def _fetch(self) -> list[QRectF]:
        scenery = cached_scenery(self._board) if self.in_background else scenery_of(self._board)
        self.waiting = scenery is None
        if scenery:
            return self._show(self._board, scenery)
        self.worker.draw(self._board)
        return self._sketch()

    def _receive(self, board: Board, scenery: Scenery) -> None:
        if self.waiting and board.grid is self._board.grid:  # Even one that is out of date is nearer.
            self.waiting = board is not self._board
            self.changed.emit(self._show(board, scenery))

    def _show(self, board: Board, scenery: Scenery) -> list[QRectF]:
        before, self._drawn = self._drawn, (board, scenery)
        if before:
            return [*scenery.differences(before[1]), *self._sketch()]
        self._sketch()
        return [scene.bounds(board.grid).adjusted(-4, -4, 4, 4)]

    def _sketch(self) -> list[QRectF]:
        """The hexes that the drawing in hand has wrong are sketched, in place of those that were."""
        before, board = self._sketched, self._board
        if not self._drawn:
            self._sketched = board.levels
            return [scene.bounds(board.grid)]
        old = self._drawn[0]
        self._sketched = {
            hex
            for hex, level in board.levels.items()
            if level != old.levels[hex] or board.terrain[hex] != old.terrain[hex]
        }
        return [scene.bounds(hexes) for hexes in (before, self._sketched) if hexes]
