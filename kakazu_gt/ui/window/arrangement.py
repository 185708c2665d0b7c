"""Where the window's parts go: layers on the left, the map in the middle, the mode's panel on the right."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QWidget

from kakazu_gt.ui.mode import Mode
from kakazu_gt.ui.widgets import flush_rows
from kakazu_gt.ui.window.mode_menus import show_menus_of
from kakazu_gt.ui.window.toolbar import Toolbar

if TYPE_CHECKING:
    from kakazu_gt.ui.window.main_window import Window

_LEFT, _RIGHT = 250, 340


class Arrangement:
    """Each mode remembers whether it has the left panel. At first only Explore does."""

    def __init__(self, window: "Window") -> None:
        self._window = window
        window.setCentralWidget(self._middle())
        # Saved layouts know the docks by these names.
        self._left = self._dock("Layers and rules", window.tabs, Qt.DockWidgetArea.LeftDockWidgetArea)
        right = self._dock("Referee", self._right(), Qt.DockWidgetArea.RightDockWidgetArea)
        self.toolbar = Toolbar(window.commands, window.go_to)
        window.addToolBar(self.toolbar)
        window.statusBar().addWidget(window.under_pointer, 1)
        window.statusBar().addPermanentWidget(window.own_board)
        window.own_board.hide()
        window.resize(window.screen().availableSize().boundedTo(QSize(1500, 940)) - QSize(8, 36))
        window.resizeDocks([self._left, right], [_LEFT, _RIGHT], Qt.Orientation.Horizontal)
        window.restoreState(window.settings.data("layout"))
        right.show()  # An older layout may have it closed.
        self._with_left = {Mode.EXPLORE: not self._left.isHidden()}
        window.modes.changed.connect(self._follow_mode)
        self._follow_mode()

    @property
    def left_shown(self) -> bool:
        return self._with_left.get(self._window.modes.current, False)

    def show_left(self, shown: bool) -> None:
        self._with_left[self._window.modes.current] = shown
        self._left.setVisible(shown)
        self._window.commands["left_panel"].refresh()

    def remember(self) -> None:
        """The layout that is kept is Explore's, since that opens first."""
        self._left.setVisible(self._with_left[Mode.EXPLORE])
        self._window.settings.set("layout", self._window.saveState())

    def _follow_mode(self) -> None:
        window, mode = self._window, self._window.modes.current
        self._left.setVisible(self.left_shown)
        self.toolbar.show_mode(mode)
        show_menus_of(mode, window, window.menus)

    def _middle(self) -> QWidget:
        window, middle, row = self._window, QWidget(), QHBoxLayout()
        row.addWidget(window.modes.beside)
        row.addWidget(window.view, stretch=1)
        rows = flush_rows(middle)
        rows.addWidget(window.file_commands.notice)
        rows.addWidget(window.file_commands.following.notice)
        rows.addWidget(window.modes.above)
        rows.addLayout(row, stretch=1)
        return middle

    def _right(self) -> QWidget:
        right = QWidget()
        rows = flush_rows(right)
        rows.addWidget(self._window.question)
        rows.addWidget(self._window.modes.panel, stretch=1)
        return right

    def _dock(self, title: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self._window)
        dock.setObjectName(title)
        dock.setTitleBarWidget(QWidget())  # A laptop's screen has no height to spare.
        dock.toggleViewAction().setVisible(False)
        dock.setWidget(widget)
        self._window.addDockWidget(area, dock)
        return dock
