"""The tool that paints or rubs out the hexes that it is dragged over."""

from dataclasses import replace

from PySide6.QtCore import Signal

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.tool import Tool


class BrushTool(Tool):
    """`stroked` gives the hexes that a click or a drag has covered."""

    stroked = Signal(object)
    paints = True

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self._way: list[Hex] = []

    def covered(self, way: list[Hex]) -> list[Hex]:
        """These are the hexes that a drag along this way acts on."""
        return way

    def way_to(self, hex: Hex) -> list[Hex]:
        """This is the drag that Enter stands for."""
        return [hex]

    def stroke(self, hex: Hex | None) -> None:
        if hex is None:
            way, self._way = self._way, []
            if way:
                self.stroked.emit(self.covered(way))
        elif self._way[-1:] != [hex]:
            self._way.append(hex)
        self.marks_changed.emit()

    def drop_stroke(self) -> None:
        self._way = []
        self.marks_changed.emit()

    def trace(self, hex: Hex) -> str:
        self.stroked.emit(self.covered(self.way_to(hex)))
        return ""

    def marks(self, plain: Marks) -> Marks:
        return replace(plain, brushed=tuple(self.covered(self._way))) if self._way else plain


class DragTool(BrushTool):
    """A stroke covers only its two ends."""

    def covered(self, way: list[Hex]) -> list[Hex]:
        return [way[0], way[-1]]

    def way_to(self, hex: Hex) -> list[Hex]:
        return [self.planner.selected or hex, hex]
