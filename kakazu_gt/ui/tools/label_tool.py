"""The tool that picks the hex for a label."""

from PySide6.QtCore import Signal

from kakazu_gt.hexgrid import Hex
from kakazu_gt.ui.tools.tool import Tool


class LabelTool(Tool):
    picked = Signal()

    def click(self, hex: Hex) -> None:
        super().click(hex)
        self.picked.emit()
