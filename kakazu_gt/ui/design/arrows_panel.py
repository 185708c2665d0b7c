"""The arrow tool's settings, and the arrows that have been drawn."""

from html import escape

from kakazu_gt.game.design import Arrow
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.design_edits import AddArrow, RemoveArrow
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import link
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.tools.arrow_tool import ArrowTool
from kakazu_gt.ui.widgets import choice


class ArrowsPanel(ToolPanel[ArrowTool]):
    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        super().__init__(ArrowTool(planner), "Arrows")
        self._dispatcher = dispatcher
        self.side = choice("Whose arrows", ["American", "Japanese", "Neither side"])
        self.add_row("Side", self.side)
        self.tool.stroked.connect(self._draw)
        self.page.followed.connect(lambda number: dispatcher.act(RemoveArrow(int(number))))

    def report(self) -> str:
        return "".join(
            f"<p>{escape(f'From {each.start} to {each.end}')} &nbsp;{link(str(number), 'remove')}</p>"
            for number, each in enumerate(self.tool.session.view.arrows, 1)
        )

    def _draw(self, ends: list[Hex]) -> None:
        side = [*Side, None][self.side.currentIndex()]
        self._dispatcher.act(AddArrow(Arrow(ends[0], ends[1], side)), starts_game=True)
