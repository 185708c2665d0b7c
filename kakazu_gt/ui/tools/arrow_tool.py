"""The tool that draws an arrow."""

from dataclasses import replace

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks, Path, PathKind, Waypoint
from kakazu_gt.ui.tools.brush_tool import BrushTool


class ArrowTool(BrushTool):
    """A stroke covers only its two ends."""

    def covered(self, way: list[Hex]) -> list[Hex]:
        return [way[0], way[-1]]

    def way_to(self, hex: Hex) -> list[Hex]:
        return [self.planner.selected or hex, hex]

    def marks(self, plain: Marks) -> Marks:
        ends = tuple(Waypoint(each.centre) for each in super().marks(plain).brushed)
        return replace(plain, paths=(Path(ends, PathKind.POINTED),)) if ends else plain
