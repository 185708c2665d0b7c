"""The designer's pointer, which picks zones and carries counters."""

from PySide6.QtCore import Signal

from kakazu_gt.hexgrid import Hex
from kakazu_gt.ui.tools.tool import Tool


class SelectTool(Tool):
    picked = Signal(object)
    lifts = True

    def click(self, hex: Hex) -> None:
        super().click(hex)
        self.picked.emit(hex)
