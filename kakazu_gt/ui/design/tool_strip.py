"""The strip of Design's tools, beside the map."""

from enum import Enum

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent
from PySide6.QtWidgets import QToolBar

from kakazu_gt.ui.icons import icon


class DesignTool(Enum):
    SELECT = "Select", "S", "cursor-default-outline", "Click a zone to choose it. Drag a counter to move it."
    PAINT = "Paint", "B", "brush", "Drag to add hexes to the chosen zone. The right button pans."
    RECTANGLE = "Rectangle", "R", "selection-drag", "Drag from corner to corner to add to the chosen zone."
    FILL = "Fill", "G", "format-color-fill", "Click inside the chosen zone's outline to fill it."
    ALIKE = "Select by", "W", "auto-fix", "Click a hex to add all that are like it to the chosen zone."
    RUB_OUT = "Rub out", "X", "eraser", "Drag to take hexes out of the chosen zone."
    ARROW = (
        "Arrow",
        "A",
        "arrow-top-right-thick",
        "Drag from tail to head. Drag a shaft to bend it.",
    )
    CAPTION = "Move captions", "N", "cursor-move", "Drag a zone's caption to another hex."
    LABEL = "Label", "T", "format-text", "Click a hex, type its label, and press Enter."
    COUNTERS = "Place counters", "C", "checkbox-multiple-blank-outline", "Put counters on the map."
    CAVES = "Site caves", "D", "tunnel-outline", "Dig caves and tunnels, and see what they cover."
    TURNS = (
        "Earliest turn",
        "I",
        "clock-fast",
        "See how soon a group or a unit can be in each hex.",
    )
    COVERAGE = "Cave coverage", "O", "binoculars", "See how many cave sites have a view of each hex."
    CORRECT = "Correct the map", "M", "wrench-outline", "Change a hex or a hexside."

    def __init__(self, title: str, key: str, icon: str, hint: str) -> None:
        self.title, self.key, self.icon, self.hint = title, key, icon, hint


_GROUPS_BEGIN = (
    DesignTool.PAINT,
    DesignTool.ARROW,
    DesignTool.COUNTERS,
    DesignTool.TURNS,
    DesignTool.CORRECT,
)
_BY_KEY = {ord(each.key): each for each in DesignTool}


class ToolStrip(QToolBar):
    """The strip filters the map's events, so that a tool's key comes before any command of the window."""

    taken = Signal(object)

    def __init__(self) -> None:
        super().__init__("Design tools", orientation=Qt.Orientation.Vertical, iconSize=QSize(24, 24))
        self.entries: dict[DesignTool, QAction] = {}
        group = QActionGroup(self)
        for tool in DesignTool:
            if tool in _GROUPS_BEGIN:
                self.addSeparator()
            entry = self.entries[tool] = QAction(icon(tool.icon), tool.title, group, checkable=True)
            entry.setToolTip(f"<b>{tool.title}</b> ({tool.key})<br>{tool.hint}")
            entry.triggered.connect(lambda _=False, tool=tool: self.taken.emit(tool))
            self.addAction(entry)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and self.isVisible()):
            return False
        if event.modifiers() or event.key() not in _BY_KEY:
            return False
        if event.type() == QEvent.Type.KeyPress:
            self.taken.emit(_BY_KEY[event.key()])
        event.accept()
        return True
