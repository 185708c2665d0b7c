"""The record of a game: every action and the position after it, for undo, redo and replay."""

from collections.abc import Callable
from typing import NamedTuple

from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.action import Action
from kakazu_gt.play.engine import apply


class Entry(NamedTuple):
    """An entry is an action, the side in whose view it was taken, and the game that it led to."""

    action: Action | None
    by: Side | None
    game: Game


class Record:
    """A record keeps positions, and so never has to apply an old action again.

    A side steps only between the actions that it saw, taking the secret ones along with them, so that
    neither their labels nor their number tell it anything. An action and its answers are one step.
    """

    def __init__(self, game: Game) -> None:
        self._entries = [Entry(None, None, game)]
        self._now = 0

    @property
    def game(self) -> Game:
        return self._entries[self._now].game

    @property
    def actions(self) -> int:
        """This counts the actions that have been taken and not undone."""
        return self._now

    def act(self, action: Action, by: Side | None = None) -> None:
        """This applies an action. If that raises, the record is as it was."""
        entry = Entry(action, by, apply(self.game, action, by))
        self._now += 1
        self._entries[self._now :] = [entry]

    def rewrite(self, change: Callable[[Game], Game]) -> None:
        """This changes every position alike, as when the map itself is corrected."""
        self._entries = [each._replace(game=change(each.game)) for each in self._entries]

    def undo_label(self, side: Side | None) -> str | None:
        last = self._last_seen(side)
        return self._label(last, side) if last else None

    def redo_label(self, side: Side | None) -> str | None:
        first = self._next_seen(self._now, side)
        return self._label(first, side) if first else None

    def undo(self, side: Side | None) -> None:
        if last := self._last_seen(side):
            self._now = last - 1

    def redo(self, side: Side | None) -> None:
        if first := self._next_seen(self._now, side):
            self._now = (self._next_seen(first, side) or len(self._entries)) - 1

    def _last_seen(self, side: Side | None) -> int | None:
        return next((number for number in range(self._now, 0, -1) if self._label(number, side)), None)

    def _next_seen(self, after: int, side: Side | None) -> int | None:
        later = range(after + 1, len(self._entries))
        return next((number for number in later if self._label(number, side)), None)

    def _label(self, number: int, side: Side | None) -> str:
        """This is the first thing that a side learnt of an action. An answer has no label of its own."""
        before = self._entries[number - 1].game
        if before.pending and number > 1:
            return ""
        while self._entries[number].game.pending and number + 1 < len(self._entries):
            number += 1
        after = self._entries[number].game
        if news := after.log.told_to(side).since(len(before.log.told_to(side))):
            return news[0].text
        pending = after.pending and seen_by(after, side).pending
        return pending.prompt if pending else ""
