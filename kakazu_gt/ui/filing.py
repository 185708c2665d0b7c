"""Opening and saving: maps, games, recent files, and games that were never saved."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QMessageBox, QWidget

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game
from kakazu_gt.files.paths import RESOURCES
from kakazu_gt.game.house_rules import SWITCHES, HouseRules
from kakazu_gt.game.state import Game
from kakazu_gt.ui import dialogs
from kakazu_gt.ui.autosave import Autosave, unsaved_games
from kakazu_gt.ui.notice import Notice
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.settings import Settings
from kakazu_gt.ui.widgets import finish_typing

EXAMPLES = RESOURCES / "examples"
_FILTER = "Games and maps (*.yaml *.yml);;All files (*)"
_MOST_RECENT = 8


class Filing(QObject):
    said = Signal(str)

    def __init__(self, window: QWidget, session: Session, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._session, self._settings = window, session, settings
        self.notice = Notice()
        self._warning = False
        session.kept.connect(self._warn)
        session.opened.connect(self.notice.hide)

    @property
    def house(self) -> HouseRules:
        """Those for a bare map or a new game."""
        on = set(self._settings.text("house_rules").split()) & set(SWITCHES)
        return HouseRules(**dict.fromkeys(on, True))

    def open(self, name: str) -> None:
        """A game, or a bare map. If it cannot be read, the open game is untouched."""
        try:
            game, is_game = load_game(name)
        except BadInput as error:
            dialogs.complain(self._window, str(error))
            return
        if not is_game:
            self._take_up(replace(game, house=self.house), False)
        elif Path(name).parent == EXAMPLES:
            self._take_up(game, True)
        else:
            self._take_up(game, True, Path(name).resolve())

    def new_game(self) -> None:
        self._take_up(replace(self._session.blank, house=self.house, seed=0), True)

    def resume(self, kept: Autosave) -> None:
        try:
            if not kept.claim():
                raise BadInput("That game is open in another window.")
            self._take_up(load_game(kept.file)[0], True, kept.origin, kept)
        except BadInput as error:
            kept.release()
            dialogs.complain(self._window, str(error))

    def ask_to_open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, "Open a game or map", self._folder(), _FILTER)
        if name:
            self.open(name)

    def save(self) -> None:
        finish_typing()
        if self._session.path:
            self.save_to(self._session.path)
        else:
            self.ask_to_save()

    def ask_to_save(self) -> None:
        dialog = dialogs.save_dialog(self._window, "Save the game", _FILTER, "yaml", self._folder())
        if dialog.exec():
            self.save_to(Path(dialog.selectedFiles()[0]))
        dialog.deleteLater()

    def save_to(self, path: Path) -> None:
        try:
            self._session.save(path)
        except BadInput as error:
            dialogs.complain(self._window, str(error))
        else:
            self._remember(path)
            self.said.emit(f"Saved {path}")

    def may_leave(self) -> bool:
        """It asks only when the game could not be autosaved."""
        finish_typing()
        if not self._session.trouble:
            return True
        buttons = QMessageBox.StandardButton
        answer = QMessageBox.warning(
            self._window,
            "kakazu-gt",
            "This game could not be autosaved. Save it somewhere else?",
            buttons.Save | buttons.Discard | buttons.Cancel,
        )
        if answer == buttons.Save:
            self.ask_to_save()
        return answer == buttons.Discard or not self._session.trouble

    def offer_unsaved(self) -> None:
        """The newest, or the one with later changes to the file in hand, until it is put off."""
        session = self._session
        games = [
            each
            for each in unsaved_games()
            if not session.playing or (session.path and each.origin == session.path)
        ]
        self.notice.hide()
        if games and (stamp := f"{games[0].file.name} {games[0].time}") != self._settings.text("put_off"):
            self.notice.say(
                f"Unsaved: {games[0].title}",
                {"Resume": lambda: self.resume(games[0]), "Not now": lambda: self._put_off(stamp)},
            )

    def list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for name in self._recent():
            menu.addAction(name.replace("&", "&&"), partial(self.open, name))
        menu.addSeparator()
        for kept in unsaved_games()[: 2 * _MOST_RECENT]:
            menu.addAction(f"Unsaved: {kept.title}".replace("&", "&&"), partial(self.resume, kept))
        if len(menu.actions()) == 1:
            menu.addAction("No games yet").setEnabled(False)

    def _take_up(
        self, game: Game, playing: bool, path: Path | None = None, kept: Autosave | None = None
    ) -> None:
        if not self.may_leave():
            if kept:
                kept.release()
            return
        left_unsaved = self._session.unsaved and not self._session.trouble
        self._session.open(game, playing, path, kept)
        if left_unsaved:
            self.said.emit("The game that you left is kept under File > Recent games.")
        self._settings.set("map", game.map)
        if path:
            self._remember(path)
        if not kept:
            self.offer_unsaved()

    def _put_off(self, stamp: str) -> None:
        self._settings.set("put_off", stamp)
        self.said.emit("It stays under File > Recent games.")

    def _warn(self) -> None:
        if self._session.trouble:
            self.notice.say(f"The autosave failed. {self._session.trouble}", {"Save as…": self.ask_to_save})
        elif self._warning:
            self.notice.hide()
        self._warning = bool(self._session.trouble)

    def _recent(self) -> list[str]:
        with suppress(ValueError, TypeError):
            return [str(each) for each in json.loads(self._settings.text("recent"))]
        return []

    def _remember(self, path: Path) -> None:
        names = list(dict.fromkeys([str(path), *self._recent()]))
        self._settings.set("recent", json.dumps(names[:_MOST_RECENT]))
        self._settings.save()

    def _folder(self) -> str:
        return next((str(Path(each).parent) for each in self._recent()), "")
