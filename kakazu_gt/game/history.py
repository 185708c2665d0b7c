"""Undo and redo, by keeping every state."""

from collections.abc import Callable

from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import read_by


class History:
    """Every action writes to the log, which names it. A side steps only between the actions that it saw,
    taking the secret ones along with them, so that neither the labels nor their number tell it anything.
    """

    def __init__(self, game: Game) -> None:
        self._states = [game]
        self._now = 0

    @property
    def game(self) -> Game:
        return self._states[self._now]

    @property
    def actions(self) -> int:
        return self._now

    def record(self, game: Game) -> None:
        self._now += 1
        self._states[self._now :] = [game]

    def rewrite(self, change: Callable[[Game], Game]) -> None:
        self._states = [change(each) for each in self._states]

    def undo_label(self, side: Side | None) -> str | None:
        last = self._seen(range(self._now, 0, -1), side)
        return self._label(last, side) if last else None

    def redo_label(self, side: Side | None) -> str | None:
        first = self._seen(range(self._now + 1, len(self._states)), side)
        return self._label(first, side) if first else None

    def undo(self, side: Side | None) -> None:
        if last := self._seen(range(self._now, 0, -1), side):
            self._now = last - 1

    def redo(self, side: Side | None) -> None:
        if first := self._seen(range(self._now + 1, len(self._states)), side):
            self._now = (self._seen(range(first + 1, len(self._states)), side) or len(self._states)) - 1

    def _seen(self, actions: range, side: Side | None) -> int | None:
        return next((action for action in actions if self._label(action, side)), None)

    def _label(self, action: int, side: Side | None) -> str:
        entries = read_by(self._states[action].log[len(self._states[action - 1].log) :], side)
        return entries[0].text if entries else ""
