"""The tool of a design aid, which shades each hex by a figure."""

from collections.abc import Mapping

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.heat_map import heat_shades
from kakazu_gt.render.shading import Shading
from kakazu_gt.ui.tools.tool import Tool


class AidTool(Tool):
    values: Mapping[Hex, int] = {}

    def show(self, values: Mapping[Hex, int]) -> None:
        self.values = values
        self.changed.emit()

    def shading(self) -> Shading | None:
        if not self.values:
            return None
        view = self.session.view
        return Shading(view.board.grid, heat_shades(self.values), occupied=view.stacks.keys())
