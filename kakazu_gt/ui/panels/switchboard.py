"""A tab with a list at its top, that picks one of several tools' panels."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.tools.tool import Tool
from kakazu_gt.ui.widgets import choice, flush_rows


class Switchboard(QWidget):
    retooled = Signal()

    def __init__(self, name: str, panels: Mapping[str, ToolPanel[Any]]) -> None:
        super().__init__()
        self.kind = choice(name, list(panels))
        self._panels, self._stack = panels, QStackedWidget()
        for panel in dict.fromkeys(panels.values()):
            self._stack.addWidget(panel)
        top = QVBoxLayout()
        top.setContentsMargins(8, 6, 8, 0)
        top.addWidget(self.kind)
        rows = flush_rows(self)
        rows.addLayout(top)
        rows.addWidget(self._stack)
        self.kind.currentTextChanged.connect(self._switch)

    @property
    def tool(self) -> Tool:
        tool: Tool = self._panels[self.kind.currentText()].tool
        return tool

    def _switch(self, title: str) -> None:
        self._stack.setCurrentWidget(self._panels[title])
        self.retooled.emit()
