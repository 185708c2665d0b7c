"""The panel for setting up, which is also borrowed to add a counter in mid-play."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QStackedWidget, QWidget

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.location import Location
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.icons import icon
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.setup.briefing import is_briefed
from kakazu_gt.ui.setup.counters_page import CountersPage
from kakazu_gt.ui.setup.deal_tool import DealTool
from kakazu_gt.ui.setup.hand import Hand
from kakazu_gt.ui.setup.secret_orders import OrderButton, OrderTool
from kakazu_gt.ui.setup.setup_report import SetupReport
from kakazu_gt.ui.setup.shelf import FROM_TRAY
from kakazu_gt.ui.tools.tool import Tool
from kakazu_gt.ui.view.map_view import MapView
from kakazu_gt.ui.view.tool_manager import ToolManager
from kakazu_gt.ui.widgets import flush_rows

if TYPE_CHECKING:
    from kakazu_gt.ui.setup.defence_form import DefenceForm
    from kakazu_gt.ui.setup.siting_panel import SitingPanel


class SetupPanel(QWidget):
    """Its `tool` is in hand while it shows. `done` gives Play its panel back."""

    retooled = Signal()
    done = Signal()

    def __init__(
        self, planner: MovePlanner, dispatcher: Dispatcher, tool_manager: ToolManager, view: MapView
    ) -> None:
        super().__init__()
        self._planner, self._dispatcher, self._view = planner, dispatcher, view
        self._session, self._move_tool = planner.session, tool_manager.move_tool
        self._turn, self._phase = self._session.view.turn, self._session.view.phase
        self.hand = Hand(planner, dispatcher)
        self._deal_tool = DealTool(planner, self.hand)
        self.tool: Tool = self._move_tool
        self.page, self.report = CountersPage(self.hand, dispatcher), SetupReport(planner)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.page)
        self.to_caves = QPushButton(icon("tunnel-outline"), "Site caves")
        self.to_defence = QPushButton(icon("incognito"), "Secret defence")
        self.back = QPushButton(icon("arrow-left"), "")
        self._order_tool = OrderTool(planner, dispatcher)
        self.orders = OrderButton(planner, self._order_tool, self)
        self._lay_out()
        self._order_tool.option_changed.connect(self._follow)
        self.to_caves.clicked.connect(lambda: self._turn_to(self.siting))
        self.to_defence.clicked.connect(self.plan_defence)
        self.back.clicked.connect(self._go_back)
        self.page.ready.connect(view.setFocus)
        self.hand.changed.connect(self._follow)
        self.hand.emptied.connect(self.done)
        view.added.connect(self._drop)
        view.stroked_beside.connect(self._stroke_beside)
        self._follow()

    @cached_property
    def siting(self) -> "SitingPanel":
        from kakazu_gt.ui.setup.siting_panel import SitingPanel

        return SitingPanel(self._planner, self._dispatcher)

    @cached_property
    def defence(self) -> "DefenceForm":
        from kakazu_gt.ui.setup.defence_form import DefenceForm

        form = DefenceForm(self._session)
        form.done.connect(self._go_back)
        return form

    def begin_search(self) -> None:
        self._turn_to(self.page)
        self.page.set_searching(True)
        self.page.force.setFocus()

    def plan_defence(self) -> None:
        self._turn_to(self.defence)

    def _lay_out(self) -> None:
        foot = QHBoxLayout()
        foot.setContentsMargins(8, 4, 8, 6)
        for button in (self.back, self.to_caves, self.to_defence):
            foot.addWidget(button)
        rows = flush_rows(self)
        rows.addWidget(self._pages, stretch=1)
        rows.addWidget(self.report)
        indented = QHBoxLayout()
        indented.setContentsMargins(8, 0, 8, 0)
        indented.addWidget(self.orders)
        rows.addLayout(indented)
        rows.addLayout(foot)

    def _turn_to(self, page: QWidget) -> None:
        if self._pages.indexOf(page) < 0:
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self.hand.let_go()

    def _go_back(self) -> None:
        if self._pages.currentWidget() is self.page:
            self.hand.let_go()
            self.done.emit()
        else:
            self._turn_to(self.page)

    def _follow(self) -> None:
        turn = self._session.view.turn
        if self._session.view.phase is not self._phase:
            self._phase = self._session.view.phase
            if self.hand.dealing and self.hand.group:  # The end of the phase has brought the group on.
                self._go_back()
                return
        if turn != self._turn:
            self._turn = turn
            self._turn_to(self.page)
            return
        self._show_buttons()
        self._choose_tool()

    def _show_buttons(self) -> None:
        turn, at_counters = self._session.view.turn, self._pages.currentWidget() is self.page
        self.back.setText("Back to the game" if at_counters else "Back to the counters")
        if at_counters and not turn:  # All three at once would widen the panel for good.
            self.back.hide()
        for button in (self.to_caves, self.to_defence):
            button.setVisible(at_counters and not turn and not is_briefed(self._session.view))
        self.back.setVisible(bool(turn) or not at_counters)
        self.report.set_wanted(at_counters)

    def _choose_tool(self) -> None:
        page = self._pages.currentWidget()
        tool: Tool = self._deal_tool if self.hand.troops else self._move_tool
        if self._order_tool.option:
            tool = self._order_tool
        elif isinstance(page, ToolPanel):
            tool = page.tool
        if tool is not self.tool:
            self.tool = tool
            self.retooled.emit()

    def _stroke_beside(self, at: Location) -> None:
        if self.isVisible() and self.tool is self._deal_tool:
            self._deal_tool.pass_over(at)

    def _drop(self, name: str, at: Location) -> None:
        tray = {f"{FROM_TRAY}{row}": each for row, each in enumerate(self.hand.tray)}
        if name in tray:
            self.hand.take_from_tray(tray[name])
        elif name in counter_types():
            self.hand.take((Troops(counter_types()[name]),))
        else:
            return
        self.hand.put([at])
        if self.hand.dealing and not self.hand.choice:
            self.hand.let_go()
