"""The one row of buttons: the modes, the maps and files, the camera, and each mode's own."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolBar, QToolButton, QWidget

from kakazu_gt.files.values import VIEWS
from kakazu_gt.ui.command import Action
from kakazu_gt.ui.icons import icon
from kakazu_gt.ui.mode import Mode

_ICONS = {
    "explore": "compass-outline",
    "play": "dice-multiple-outline",
    "design": "pencil-ruler",
    "open": "folder-open-outline",
    "save": "content-save-outline",
    "export": "image-outline",
    "undo": "undo",
    "redo": "redo",
    "left_panel": "layers-outline",
    "complexes": "hexagon-multiple-outline",
    "zoom_out": "magnify-minus-outline",
    "zoom_in": "magnify-plus-outline",
    "fit": "fit-to-screen-outline",
    "safest": "shield-check-outline",
    "trace": "map-marker-path",
    "take_back": "backspace-outline",
    "clear": "close-circle-outline",
}
_SIZE = QSize(20, 20)


class Toolbar(QToolBar):
    def __init__(self, commands: Mapping[str, Action], go_to: QWidget) -> None:
        super().__init__("Toolbar", movable=False, iconSize=_SIZE)
        self.setObjectName("toolbar")
        self.toggleViewAction().setVisible(False)
        self._commands = commands
        self.buttons: dict[str, QToolButton] = {}
        self._only_in: dict[QAction, tuple[Mode, ...]] = {}
        self._add_group([mode.value for mode in Mode], worded=True)
        self._add_group(["KR", "GT"])
        self._add_group(["open", "save", "export"])
        self._add_group(["undo", "redo"], Mode.PLAY, Mode.DESIGN)
        self._add_group(["left_panel", "complexes"])
        self._add_group(["zoom_out", "zoom_in", "fit"])
        self.addWidget(go_to)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(gap)
        self._only_in[self.addWidget(self._row(["safest", "trace", "take_back", "clear"]))] = (Mode.EXPLORE,)
        self._only_in[self.addWidget(self._row(list(VIEWS)))] = (Mode.PLAY,)

    def show_mode(self, mode: Mode) -> None:
        for entry, modes in self._only_in.items():
            entry.setVisible(mode in modes)

    def _add_group(self, ids: list[str], *modes: Mode, worded: bool = False) -> None:
        for entry in (self.addWidget(self._row(ids, worded)), self.addSeparator()):
            self._only_in[entry] = modes or tuple(Mode)

    def _row(self, ids: list[str], worded: bool = False) -> QWidget:
        row = QWidget()
        cells = QHBoxLayout(row)
        cells.setContentsMargins(2, 0, 2, 0)
        cells.setSpacing(1)
        for id in ids:
            action = self._commands[id]
            if id in _ICONS:
                action.setIcon(icon(_ICONS[id]))
                action.setIconVisibleInMenu(False)
            button = self.buttons[id] = QToolButton(autoRaise=True)
            button.setIconSize(_SIZE)
            button.setDefaultAction(action)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
            if worded:
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            cells.addWidget(button)
        return row
