"""The two design aids."""

from collections import Counter as Tally
from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from kakazu_gt.game.catalogue import unit_types
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.units import CUSTOM, VehicleType, ready
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.design.aids import cave_views, earliest_turns
from kakazu_gt.rules.ruling import counted
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.tools.aid_tool import AidTool
from kakazu_gt.ui.widgets import choice, explained, relist

_SECONDS_A_TURN = 0.02


class TurnsPanel(ToolPanel[AidTool]):
    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(AidTool(planner), "Earliest turn")
        vehicles = [
            each for each in unit_types().values() if isinstance(each, VehicleType) and each.id != CUSTOM
        ]
        self._types = [unit_types()["squad"], *vehicles]
        self._asked: object = None
        self.entry = choice("Entry zone", [])
        self.unit = choice("Unit", ["On foot", *(each.label for each in vehicles)])
        self.add_row("From", self.entry)
        self.add_row("Unit", self.unit)
        for box in (self.entry, self.unit):
            box.currentIndexChanged.connect(self.refresh)

    def report(self) -> str:
        session, view = self.tool.session, self.tool.session.view
        zones = [each for each in view.zones if each.kind is ZoneKind.ENTRY and each.hexes]
        relist(self.entry, [each.title for each in zones])
        entry = zones[self.entry.currentIndex()].hexes if zones else frozenset()
        area = play_area(view) or frozenset(view.board.grid)
        asked = session.board, ready(self._types[self.unit.currentIndex()]), view.house, entry, area
        if asked != self._asked:
            self._asked = asked
            self.tool.show(earliest_turns(*asked))
        if not zones:
            return tag("h2", "Make an entry zone first") + tag("p", "New zone, above, has one for each side.")
        if not (turns := self.tool.values):
            why = "Craft need water, and others land or shallows, within the play area."
            return tag("h2", "This unit cannot enter there") + tag("p", why)
        return (
            tag("h2", f"{counted(len(turns), 'hex')}, the last on turn {max(turns.values())}")
            + tag("p", "Each figure is the first turn in which the unit can be there, unopposed.")
            + tag(
                "p",
                "It pays to enter on turn 1, keeps to the play area, and passes every Bog check.",
                "quiet",
            )
            + tag(
                "p",
                "On foot is 4 MF and an advance each turn, with no Double Time, Climbing or Swimming.",
                "quiet",
            )
        )


class CoveragePanel(ToolPanel[AidTool]):
    """It counts while the window is idle, since a whole map takes seconds."""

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
