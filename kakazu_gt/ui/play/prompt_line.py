"""The line above the map in Play: whose turn it is, and what is awaited."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from kakazu_gt.ui.play.dispatcher import Dispatcher
from kakazu_gt.ui.play.turn_bar import TurnBar
from kakazu_gt.ui.widgets import flush_rows


class PromptLine(QWidget):
    def __init__(self, dispatcher: Dispatcher, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self.turn_bar = TurnBar(dispatcher, commands)
        flush_rows(self).addWidget(self.turn_bar)
