"""The tool that moves zones' captions, and the list of those that have been moved."""

from collections.abc import Callable, Sequence
from html import escape

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.design import zone_captioned_at
from kakazu_gt.overlays.marks import Layer
from kakazu_gt.play.edits.design_edits import SetZone
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.design.zone_list import ZoneList
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.panels.markup import link, tag
from kakazu_gt.ui.panels.tool_panel import ToolPanel
from kakazu_gt.ui.tools.brush_tool import DragTool


class CaptionsPanel(ToolPanel[DragTool]):
    """`layers` gives what the map now shows."""

    def __init__(
        self,
        planner: MovePlanner,
        dispatcher: Dispatcher,
        zones: ZoneList,
        layers: Callable[[], Sequence[Layer]],
    ) -> None:
        super().__init__(DragTool(planner), "Captions")
        self._dispatcher, self._zones, self._layers = dispatcher, zones, layers
        self.tool.stroked.connect(self._drag)
        self.page.followed.connect(lambda row: self._put(int(row), None))

    def report(self) -> str:
        moved = "".join(
            f"<p>{escape(f'{zone.title}, in {zone.caption}')} &nbsp;{link(str(row), 'put back')}</p>"
            for row, zone in enumerate(self.tool.session.view.zones)
            if zone.caption
        )
        return moved + tag("p", "A caption that you have not moved finds a clear place by itself.", "quiet")

    def _drag(self, ends: list[Hex]) -> None:
        row = zone_captioned_at(self._layers(), ends[0])
        if row is None:
            self._dispatcher.said.emit("Start the drag on a zone's caption.")
            return
        self._zones.choose(row)
        if ends[0] != ends[1]:
            self._put(row, ends[1])

    def _put(self, row: int, hex: Hex | None) -> None:
        zone = self.tool.session.view.zones[row]
        if hex != zone.caption:
            self._dispatcher.act(SetZone(zone._replace(caption=hex), row + 1))
