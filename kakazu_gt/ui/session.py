"""The game in hand, whose eyes it is seen through, and where it is kept."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from kakazu_gt.board import Board
from kakazu_gt.errors import BadInput
from kakazu_gt.files.saving import save_game
from kakazu_gt.game.counters import Side
from kakazu_gt.game.history import History
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import hushed, seen_by
from kakazu_gt.rules.play.field import board_of, screens_of
from kakazu_gt.rules.play.turns import with_conditions
from kakazu_gt.ui.autosave import Autosave


class Session(QObject):
    """A bare map is a game with nothing in it, that is not being played. Show only `view`, never `game`.

    `news` counts the lines that the last action added to the view's log.
    `handed_over` comes just before `changed` when a side takes over from another viewer.
    """

    opened = Signal()
    changed = Signal()
    kept = Signal()
    handed_over = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._autosave = Autosave()
        self.open(game, playing=False)

    @property
    def game(self) -> Game:
        return self.history.game

    @property
    def unsaved(self) -> bool:
        return self.playing and self.game is not self._saved

    @property
    def blank(self) -> Game:
        """An empty game on this map."""
        return Game(self.game.map, self.game.base, house=self.game.house, seed=self.game.seed)

    def start_playing(self) -> None:
        if not self.playing:
            self.open(self.blank, playing=True)

    def open(self, game: Game, playing: bool, path: Path | None = None, kept: Autosave | None = None) -> None:
        """With `kept`, it takes up an unsaved game where that left off."""
        self.close()
        self._autosave = kept or Autosave()
        self.history = History(game if game.seed else replace(game, seed=1 + secrets.randbelow(999_999_999)))
        self.playing, self.path, self.side = playing, path, game.view
        self._saved = None if kept else self.game
        self.trouble, self.news, self.actions_before_view = "", 0, 0
        self._look()
        self.opened.emit()
        self.changed.emit()
        self.kept.emit()

    def close(self) -> None:
        self._autosave.release()

    def act(self, action: Callable[[Game], Game]) -> None:
        """If the action raises, nothing has changed."""
        self.actions_before_view = min(self.actions_before_view, self.history.actions)
        self.history.record(hushed(action(self.game), len(self.game.log), self.side))
        self._publish(len(self.view.log))

    def undo(self) -> None:
        self.history.undo(self.side)
        self._publish()

    def redo(self) -> None:
        self.history.redo(self.side)
        self._publish(len(self.view.log))

    def look_as(self, side: Side | None) -> None:
        if side is not self.side:
            self.side, self.actions_before_view = side, self.history.actions
            if side:
                self.handed_over.emit()
        self._publish()

    def set_house_rules(self, house: HouseRules) -> None:
        if house == self.game.house:
            return
        if self.playing:
            self.act(lambda game: with_conditions(game, house, game.night))
        else:
            self.history = History(replace(self.game, house=house))
            self._publish()

    def rebase(self, base: Board) -> None:
        """The map itself has been corrected, which no undo takes back."""
        saved = not self.unsaved
        self.history.rewrite(lambda game: game.with_corrections(game.corrections, base))
        self._saved = self.game if saved else None
        self._publish()

    def save(self, path: Path) -> None:
        """Raises `BadInput`, and then the autosave is still there."""
        save_game(replace(self.game, view=self.side), path)
        self.path, self._saved = path, self.game
        self._keep()

    def _look(self) -> None:
        self.view = seen_by(self.game, self.side)
        self.board, self.screens = board_of(self.view), screens_of(self.view)

    def _publish(self, already_read: int | None = None) -> None:
        self._look()
        self.news = 0 if already_read is None else len(self.view.log) - already_read
        self._keep()
        self.changed.emit()

    def _keep(self) -> None:
        self.trouble = ""
        try:
            if self.unsaved:
                self._autosave.write(replace(self.game, view=self.side), self.path)
            else:
                self._autosave.discard()
        except BadInput as error:
            self.trouble = str(error)
        self.kept.emit()
