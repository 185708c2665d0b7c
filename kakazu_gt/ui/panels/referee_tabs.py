"""The right-hand panel: a tab for each tool."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QStackedWidget, QTabWidget

from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.move_panel import MovePanel
from kakazu_gt.ui.panels.sight_panel import SightPanel
from kakazu_gt.ui.play.table import Table
from kakazu_gt.ui.tools.tool import Tool
from kakazu_gt.ui.view.director import Director

if TYPE_CHECKING:
    from kakazu_gt.ui.caves.siting_panel import SitingPanel
    from kakazu_gt.ui.fire.fire_panel import FirePanel
    from kakazu_gt.ui.landing.card_panel import CardPanel

MOVEMENT, SIGHT, FIRE, SITING, CARD = range(5)


class RefereeTabs(QTabWidget):
    """The last three are imported and built when first wanted, which keeps the start quick."""

    def __init__(self, inquiry: Inquiry, director: Director, table: Table) -> None:
        super().__init__()
        self._inquiry, self._director, self._table = inquiry, director, table
        self.movement = MovePanel(inquiry)
        self.sight = SightPanel(director.sight_tool)
        self._fire, self._siting, self._card = QStackedWidget(), QStackedWidget(), QStackedWidget()
        self.setDocumentMode(True)
        self.setUsesScrollButtons(False)
        tabs = {
            "Movement": self.movement,
            "Sight": self.sight,
            "Fire": self._fire,
            "Siting": self._siting,
            "Card": self._card,
        }
        for title, panel in tabs.items():
            self.addTab(panel, title)
        self.currentChanged.connect(self._hand_over)

    @cached_property
    def fire(self) -> "FirePanel":
        from kakazu_gt.ui.fire.fire_panel import FirePanel

        panel = FirePanel(self._inquiry, self._table)
        panel.retooled.connect(self._hand_over)
        self._fire.addWidget(panel)
        return panel

    @cached_property
    def siting(self) -> "SitingPanel":
        from kakazu_gt.ui.caves.siting_panel import SitingPanel

        panel = SitingPanel(self._inquiry, self._table)
        self._siting.addWidget(panel)
        return panel

    @cached_property
    def card(self) -> "CardPanel":
        from kakazu_gt.ui.landing.card_panel import CardPanel

        panel = CardPanel(self._table, self._director.move_tool)
        self._card.addWidget(panel)
        return panel

    @property
    def sighting(self) -> bool:
        return self.currentIndex() not in (MOVEMENT, CARD)

    def swap_tool(self, tab: int = SIGHT) -> None:
        """To that tab, or from it back to movement."""
        self.setCurrentIndex(MOVEMENT if self.currentIndex() == tab else tab)

    def _hand_over(self) -> None:
        self._director.take(self._tool())

    def _tool(self) -> Tool:
        tab = self.currentIndex()
        if tab == CARD:
            return self.card.tool
        if tab in (FIRE, SITING):
            return self.fire.tool if tab == FIRE else self.siting.tool
        return self._director.sight_tool if tab == SIGHT else self._director.move_tool
