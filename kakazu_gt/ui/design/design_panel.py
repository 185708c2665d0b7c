"""Design's panel, and its strip of tools beside the map."""

from PySide6.QtWidgets import QWidget

from kakazu_gt.ui.design.aids_panel import CoveragePanel, TurnsPanel
from kakazu_gt.ui.design.arrows_panel import ArrowsPanel
from kakazu_gt.ui.design.corrections_panel import CorrectionsPanel
from kakazu_gt.ui.design.zones_panel import ZonesPanel
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.switchboard import Switchboard
from kakazu_gt.ui.play.dispatcher import Dispatcher


class DesignPanel(Switchboard):
    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        self.strip = QWidget()
        self.zones, self.arrows = ZonesPanel(planner, dispatcher), ArrowsPanel(planner, dispatcher)
        self.turns, self.coverage = TurnsPanel(planner), CoveragePanel(planner)
        self.corrections = CorrectionsPanel(planner, dispatcher)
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
