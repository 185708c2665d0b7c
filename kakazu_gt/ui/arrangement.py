"""Where the window's parts go: layers on the left, the map in the middle, the referee on the right."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDockWidget, QSplitter, QWidget

from kakazu_gt.ui.widgets import flush_rows

if TYPE_CHECKING:
    from kakazu_gt.ui.window import Window

_TOOLBAR = ("KR GT new", "zoom_in zoom_out fit", "safest trace take_back clear")


def arrange(window: "Window") -> tuple[QDockWidget, QDockWidget]:
    """It gives the left and right panels."""
    middle = QWidget()
    rows = flush_rows(middle)
    rows.addWidget(window.file_commands.notice)
    rows.addWidget(window.file_commands.following.notice)
    rows.addWidget(window.replay_bar)
    rows.addWidget(window.decision)
    rows.addWidget(window.view, stretch=1)
    window.setCentralWidget(middle)
    left = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
    left.addWidget(window.tabs)
    left.addWidget(window.log)
    left.setSizes([340, 280])
    window.tabs.currentChanged.connect(
        lambda: left.setSizes(
            [340, 280] if window.tabs.currentWidget() is window.tabs.counters else [440, 180]
        )
    )
    window.referee.movement.rows.insertWidget(0, window.stack)
    layers = _dock(window, "Layers and rules", left, Qt.DockWidgetArea.LeftDockWidgetArea)
    referee = _dock(window, "Referee", window.referee, Qt.DockWidgetArea.RightDockWidgetArea)
    toolbar = window.addToolBar("Toolbar")
    toolbar.setObjectName("toolbar")
    toolbar.setMovable(False)
    toolbar.toggleViewAction().setVisible(False)
    for ids in _TOOLBAR:
        toolbar.addActions([window.commands[id] for id in ids.split()])
        toolbar.addSeparator()
    toolbar.addWidget(window.go_to)
    window.addToolBarBreak()
    window.addToolBar(window.turn_bar)
    window.statusBar().addWidget(window.under_pointer, 1)
    window.statusBar().addPermanentWidget(window.own_board)
    window.own_board.hide()
    window.resize(window.screen().availableSize().boundedTo(QSize(1500, 940)) - QSize(8, 36))
    window.resizeDocks([layers, referee], [250, 350], Qt.Orientation.Horizontal)
    return layers, referee


def _dock(window: "Window", title: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
    dock = QDockWidget(title, window)
    dock.setObjectName(title)
    dock.setTitleBarWidget(QWidget())  # A laptop's screen has no height to spare.
    dock.setWidget(widget)
    window.addDockWidget(area, dock)
    window.menus["&View"].addAction(dock.toggleViewAction())
    return dock
