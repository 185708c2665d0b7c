"""Rules on the unit's steps while the window is idle, so that a click has less to wait for."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QObject, QTimer

from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.ui.inquiry import Inquiry

_HEXES_A_TURN = 12  # about two milliseconds' work
_MOST_HEXES = 2000
_AFTER_MS = 150  # The first frame comes first.


class Homework(QObject):
    def __init__(self, inquiry: Inquiry) -> None:
        super().__init__(inquiry)
        self._inquiry = inquiry
        self._referee: Referee | None = None
        self._left: Iterator[Hex] = iter(())
        self.timer = QTimer(self)
        self.timer.timeout.connect(self._work)
        inquiry.changed.connect(self._set)
        self._set()

    def _set(self) -> None:
        if self._referee is not self._inquiry.referee:
            self._referee = self._inquiry.referee
            self._left = islice(self._inquiry.board.grid, _MOST_HEXES)
            self.timer.start(_AFTER_MS)

    def _work(self) -> None:
        hexes = list(islice(self._left, _HEXES_A_TURN))
        if not (hexes and self._referee):
            self.timer.stop()
            return
        self.timer.setInterval(0)
        for hex in hexes:
            for start in self._referee.starts(Location(hex)):
                self._referee.steps(start._replace(stopped=False))
