"""The Fire tab: a kind of attack, and its panel."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from kakazu_gt.ui.fire.oba_panel import ObaPanel
from kakazu_gt.ui.fire.shot_panel import ShotKind, ShotPanel
from kakazu_gt.ui.fire.spigot_panel import SpigotPanel
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.landing.naval_panel import NavalPanel
from kakazu_gt.ui.play.table import Table
from kakazu_gt.ui.tools.tool import Tool
from kakazu_gt.ui.widgets import choice


class FirePanel(QWidget):
    retooled = Signal()

    def __init__(self, inquiry: Inquiry, table: Table) -> None:
        super().__init__()
        self.kind = choice(
            "Kind of attack", [*ShotKind, "Spigot mortar (KR 5)", "OBA and Barrage", "Naval fire (GT11)"]
        )
        self.shot, self.spigot, self.oba = (
            ShotPanel(inquiry, table),
            SpigotPanel(inquiry, table),
            ObaPanel(inquiry, table),
        )
        self.naval = NavalPanel(inquiry, table)
        self._panels = QStackedWidget()
        for panel in (self.shot, self.spigot, self.oba, self.naval):
            self._panels.addWidget(panel)
        top = QVBoxLayout()
        top.setContentsMargins(8, 6, 8, 0)
        top.addWidget(self.kind)
        rows = QVBoxLayout(self)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(0)
        rows.addLayout(top)
        rows.addWidget(self._panels)
        self.kind.currentIndexChanged.connect(self._switch)

    @property
    def tool(self) -> Tool:
        return (self.shot, self.spigot, self.oba, self.naval)[self._panels.currentIndex()].tool

    def _switch(self, number: int) -> None:
        if number < len(ShotKind):
            self.shot.set_kind(list(ShotKind)[number])
        self._panels.setCurrentIndex(max(0, number - len(ShotKind) + 1))
        self.retooled.emit()
