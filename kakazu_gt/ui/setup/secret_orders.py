"""What is recorded in secret during setup: Bore Sighting, Spotters and Shipboard Observers."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Tint
from kakazu_gt.play.action import Option
from kakazu_gt.play.combat.artillery.battery_setup import DeclareObserver
from kakazu_gt.play.combat.ordnance.gun_orders import BoreSight, NameSpotter
from kakazu_gt.play.options import options
from kakazu_gt.render.shading import Shading, highlight
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.acting.option_menu import fill_menu, menu_text
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.tool import Tool
from kakazu_gt.ui.widgets import show_if


class OrderTool(Tool):
    """While it has an `option`, that option's hexes are lit and the next click fills it in."""

    option_changed = Signal()

    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        super().__init__(planner)
        self._dispatcher = dispatcher
        self.option: Option | None = None

    def take(self, option: Option | None) -> None:
        if option and not option.blank:
            self._dispatcher.take(option)
        elif option or self.option:
            self.option = option
            self.option_changed.emit()

    def click(self, hex: Hex) -> None:
        if option := self.option:
            self.take(None)
            self._dispatcher.act(option.filled_with(Location(hex)))

    def clear(self) -> None:
        self.take(None)

    def shading(self) -> Shading | None:
        view = self.session.view
        targets = self.option.action.targets(view) if self.option else ()
        labels = {each.at.hex: each.label for each in targets}
        return highlight(view.board.grid, labels, Tint.LEGAL, view.stacks.keys())


class OrderButton(QPushButton):
    """The button shows only while a picked weapon, or a naval battery, has such an order open to it."""

    def __init__(self, planner: MovePlanner, tool: OrderTool, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Secret orders")
        self._planner, self._tool = planner, tool
        self._options: list[Option] = []
        self._menu = QMenu(self)
        self.clicked.connect(self._pressed)
        planner.changed.connect(lambda: tool.take(None))
        planner.changed.connect(self._refresh)
        tool.option_changed.connect(self._refresh)
        self._refresh()

    def _pressed(self) -> None:
        if self._tool.option:
            self._tool.take(None)
        elif len(self._options) == 1:
            self._tool.take(self._options[0])
        else:
            self._menu.clear()
            fill_menu(self._menu, self._options, self._tool.take)
            self._menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _refresh(self) -> None:
        view, ids = self._planner.session.view, self._planner.selection.ids
        self._options = [] if view.turn else _legal_orders(view, ids)
        show_if(self, bool(self._options))
        if self._tool.option:
            self.setText("Click a lit hex, or here to cancel")
        elif self._options:
            self.setText("Secret orders ▾" if self._options[1:] else menu_text(self._options[0].text))


def _legal_orders(view: View, picked: tuple[CounterId, ...]) -> list[Option]:
    offered = [
        *options(view, picked, kinds=[BoreSight, NameSpotter]),
        *options(view, kinds=[DeclareObserver]),
    ]
    return [each for each in offered if each.legal]
