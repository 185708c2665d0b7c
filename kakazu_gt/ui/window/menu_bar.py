"""Turning tables of commands into the window's menus."""

from collections.abc import Mapping, Sequence

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMainWindow, QMenu

from kakazu_gt.ui.command import Action, Command

# A table is keyed by menu. 'View/Scrolling' is a submenu, as is a bare title, and None is a separator.
MenuTable = Mapping[str, Sequence[Command | str | None]]


class MenuBar:
    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self.commands: dict[str, Action] = {}
        self.menus: dict[str, QMenu] = {}
        self._groups: dict[str, QActionGroup] = {}

    def add(self, table: MenuTable) -> None:
        """The table's entries go at the foot of their menus."""
        for path, entries in table.items():
            menu = self._menu_at(path)
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                elif isinstance(entry, str):
                    self._menu_at(f"{path}/{entry}")
                else:
                    menu.addAction(self._action_for(entry))

    def _action_for(self, command: Command) -> Action:
        action = self.commands[command.id] = Action(command, self._window)
        if command.group:
            self._groups.setdefault(command.group, QActionGroup(self._window)).addAction(action)
        return action

    def _menu_at(self, path: str) -> QMenu:
        if path not in self.menus:
            parent, _, title = path.rpartition("/")
            self.menus[path] = (self._menu_at(parent) if parent else self._window.menuBar()).addMenu(title)
        return self.menus[path]
