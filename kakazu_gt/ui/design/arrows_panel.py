"""The arrow tool's settings, and the arrows that have been drawn."""

from html import escape

from kakazu_gt.game.design import Arrow
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.edits.design_edits import AddArrow, RemoveArrow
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
        self.page.followed.connect(self._follow)

    def report(self) -> str:
        html = ""
        for number, arrow in enumerate(self.tool.session.view.arrows, 1):
            by = f" by {', '.join(map(str, arrow.via))}" if arrow.via else ""
            verbs = ("straighten", "remove") if arrow.via else ("remove",)
            links = " &nbsp;".join(link(f"{verb}-{number}", verb) for verb in verbs)
            html += f"<p>{escape(f'From {arrow.start}{by} to {arrow.end}')} &nbsp;{links}</p>"
        return html

    def _follow(self, target: str) -> None:
        verb, number = target.split("-")
        straight = self.tool.session.view.arrows[int(number) - 1]._replace(via=())
        self._dispatcher.act(
            RemoveArrow(int(number)) if verb == "remove" else AddArrow(straight, int(number))
        )

    def _draw(self, ends: list[Hex]) -> None:
        if bent := self.tool.bent(*ends):
            number, arrow = bent
            if arrow != self.tool.session.view.arrows[number - 1]:
                self._dispatcher.act(AddArrow(arrow, number))
        else:
            side = [*Side, None][self.side.currentIndex()]
            self._dispatcher.act(AddArrow(Arrow(ends[0], ends[1], side)), starts_game=True)
