"""The panel for setting up, which is also borrowed to add a counter in mid-play."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.play.dispatcher import Dispatcher
from kakazu_gt.ui.play.palette import Palette
from kakazu_gt.ui.play.placing import place
from kakazu_gt.ui.tools.tool import Tool
from kakazu_gt.ui.view.map_view import MapView
from kakazu_gt.ui.view.tool_manager import ToolManager
from kakazu_gt.ui.widgets import flush_rows


class SetupPanel(QWidget):
    """Its `tool` is in hand while it shows. `done` gives Play its panel back."""

    retooled = Signal()
    done = Signal()

    def __init__(
        self, planner: MovePlanner, dispatcher: Dispatcher, tool_manager: ToolManager, view: MapView
    ) -> None:
        super().__init__()
        self._planner, self._dispatcher, self._view = planner, dispatcher, view
        self._side: Side | None = None
        self.tool: Tool = tool_manager.move_tool
        self.counters = Palette()
        self._back = QPushButton("Back to the game")
        rows = flush_rows(self)
        rows.addWidget(self.counters)
        rows.addWidget(self._back)
        self._back.clicked.connect(self.done)
        self.counters.wanted.connect(lambda id: self._add(id, planner.start))
        view.added.connect(self._add)
        planner.session.changed.connect(self._follow)
        self._follow()

    def begin_search(self) -> None:
        self.counters.search.setFocus()
        self.counters.search.selectAll()

    def _follow(self) -> None:
        session = self._planner.session
        self._back.setVisible(bool(session.view.turn))
        if session.side is not self._side:
            self._side = session.side
            self.counters.offer(self._side)

    def _add(self, id: str, at: Location | None) -> None:
        if not at:
            self._dispatcher.said.emit("Click a hex first, or drag the counter onto the map.")
        elif self._planner.session.playing and id in counter_types():
            if self._planner.imagining:
                self._planner.imagine(False)
            spot = at if at.place is Place.OFF_MAP else Location(at.hex)
            place(self._dispatcher, self._planner, counter_types()[id], self.counters.side, spot)
            self._view.setFocus()
            self.done.emit()
