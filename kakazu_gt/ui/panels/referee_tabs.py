"""The right-hand panel: a tab for each tool."""

from PySide6.QtWidgets import QTabWidget

from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.move_panel import MovePanel
from kakazu_gt.ui.panels.sight_panel import SightPanel
from kakazu_gt.ui.view.director import Director


class RefereeTabs(QTabWidget):
    def __init__(self, inquiry: Inquiry, director: Director) -> None:
        super().__init__()
        self.movement = MovePanel(inquiry)
        self.sight = SightPanel(director.sight_tool)
        self.setDocumentMode(True)
        self.addTab(self.movement, "Movement")
        self.addTab(self.sight, "Line of sight (F10)")
        self.currentChanged.connect(lambda: director.take_thread(self.sighting))

    @property
    def sighting(self) -> bool:
        return self.currentWidget() is self.sight

    def swap_tool(self) -> None:
        self.setCurrentWidget(self.movement if self.sighting else self.sight)
