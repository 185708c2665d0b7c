"""Play's panel: the selection, the answer, what is due and what has happened."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.play.log_panel import LogPanel
from kakazu_gt.ui.play.stack_panel import StackPanel
from kakazu_gt.ui.widgets import flush_rows


class PlayPanel(QWidget):
    """The window puts the referee's answers in `answer_area`: movement, or a tool that borrows its place."""

    def __init__(
        self, planner: MovePlanner, commands: Mapping[str, QAction], menus: Mapping[str, QMenu]
    ) -> None:
        super().__init__()
        self.stack = StackPanel(planner, commands, menus)
        self.answer_area = QVBoxLayout()
        self.log = LogPanel(planner.session)
        rows = flush_rows(self)
        rows.addWidget(self.stack)
        rows.addLayout(self.answer_area, stretch=2)
        rows.addWidget(self.log, stretch=1)
