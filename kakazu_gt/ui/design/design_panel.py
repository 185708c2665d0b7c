"""The Design tab."""

from kakazu_gt.ui.design.aids_panel import CoveragePanel, TurnsPanel
from kakazu_gt.ui.design.arrows_panel import ArrowsPanel
from kakazu_gt.ui.design.corrections_panel import CorrectionsPanel
from kakazu_gt.ui.design.zones_panel import ZonesPanel
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.switchboard import Switchboard
from kakazu_gt.ui.play.table import Table


class DesignPanel(Switchboard):
    def __init__(self, inquiry: Inquiry, table: Table) -> None:
        self.zones, self.arrows = ZonesPanel(inquiry, table), ArrowsPanel(inquiry, table)
        self.turns, self.coverage = TurnsPanel(inquiry), CoveragePanel(inquiry)
        self.corrections = CorrectionsPanel(inquiry, table)
        super().__init__(
            "What to work on",
            {
                "Zones": self.zones,
                "Title, arrows and labels": self.arrows,
                "Earliest turn to each hex": self.turns,
                "Cave sites that see each hex": self.coverage,
                "Correct the map": self.corrections,
            },
        )
