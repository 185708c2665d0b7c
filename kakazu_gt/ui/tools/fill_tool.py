"""The tool that takes many hexes with one click."""

from collections.abc import Callable, Set
from dataclasses import replace

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.brush_tool import BrushTool


class FillTool(BrushTool):
    """`spread` gives the hexes that go with one. They are lit while it is pointed at."""

    def __init__(self, planner: MovePlanner, spread: Callable[[Hex], Set[Hex]]) -> None:
        super().__init__(planner)
        self._spread = spread

    def covered(self, way: list[Hex]) -> list[Hex]:
        return sorted(self._spread(way[-1]))

    def marks(self, plain: Marks) -> Marks:
        if plain.pointed and not self._way:
            return replace(plain, brushed=tuple(self.covered([plain.pointed])))
        return super().marks(plain)
