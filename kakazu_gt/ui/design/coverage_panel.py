"""The design aid that counts the cave sites with a view of each hex."""

from collections import Counter as Tally
from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.design.cave_coverage import cave_views
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.tools.aid_tool import AidTool
from kakazu_gt.ui.widgets import explained

_SECONDS_A_TURN = 0.02


class CoveragePanel(ToolPanel[AidTool]):
    """The panel counts while the window is idle, since a whole map takes seconds."""

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(AidTool(planner), "Cave sites")
        self._asked: object = None
        self._tally = Tally[Hex]()
        self._work: Iterator[float] = iter(())
        self.progress = explained(QProgressBar(), "Counting")
        self.timer = QTimer(self, interval=0)
        self._row = self.add_row(self.progress)
        self.timer.timeout.connect(self._count)

    def report(self) -> str:
        session = self.tool.session
        asked = session.board, play_area(session.view) or frozenset(session.board.grid)
        if asked != self._asked:
            self._asked, self._tally = asked, Tally()
            self._work = cave_views(*asked, self._tally)
            self.timer.start()
            self.tool.show({})
        self._row.setVisible(self.timer.isActive())
        most = max(self.tool.values.values(), default=0)
        return (
            tag("h2", "Counting…" if self.timer.isActive() else f"Up to {most} sites see one hex")
            + tag("p", "Each figure is how many legal cave hexsides in the play area see that hex.")
            + tag(
                "p",
                "Only those within 16 hexes count, and a close call counts if it is likely clear.",
                "quiet",
            )
        )

    def _count(self) -> None:
        deadline = perf_counter() + _SECONDS_A_TURN
        for share in self._work:
            if perf_counter() > deadline:
                self.progress.setValue(round(100 * share))
                return
        self.timer.stop()
        self.tool.show(self._tally)
