"""The designer's tools: painting a zone, drawing an arrow, and showing an aid."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import Signal

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.design import heat_shades
from kakazu_gt.overlays.marks import Arc, Marks, Path, PathKind, Waypoint
from kakazu_gt.render.shading import Shading
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.tool import Tool


class StrokeTool(Tool):
    """`stroked` gives the hexes of a click or drag, in order. A `straight` one shows as a line."""

    stroked = Signal(object)

    def __init__(self, planner: MovePlanner, straight: bool = False) -> None:
        super().__init__(planner)
        self.paints, self._straight = True, straight
        self._hexes: list[Hex] = []

    def stroke(self, hex: Hex | None) -> None:
        if hex is None:
            hexes, self._hexes = self._hexes, []
            if hexes:
                self.stroked.emit(hexes)
        elif self._hexes[-1:] != [hex]:
            self._hexes.append(hex)
        self.remarked.emit()

    def trace(self, hex: Hex) -> str:
        """Enter paints the hex pointed at, or for a line runs to it from the one selected."""
        start = self.planner.start
        self.stroked.emit([start.hex, hex] if self._straight and start else [hex])
        return ""

    def marks(self, plain: Marks) -> Marks:
        if not (self._straight and self._hexes):
            return replace(plain, brushed=tuple(self._hexes))
        ends = (Waypoint(self._hexes[0].centre), Waypoint(self._hexes[-1].centre))
        return replace(plain, paths=(Path(ends, PathKind.POINTED),))


class AidTool(Tool):
    values: Mapping[Hex, int] = {}

    def show(self, values: Mapping[Hex, int]) -> None:
        self.values = values
        self.changed.emit()

    def shading(self) -> Shading | None:
        view = self.session.view
        return (
            Shading(view.board.grid, heat_shades(self.values), occupied=view.stacks.keys())
            if self.values
            else None
        )


class HexsideTool(Tool):
    """A click picks a hex, and the hexside of it that the pointer is nearest."""

    side = 0
    _aimed = 0

    def aim(self, hex: Hex, side: int) -> None:
        self._aimed = side

    def click(self, hex: Hex) -> None:
        self.side = self._aimed
        super().click(hex)

    def turn(self, hexspines: int) -> bool:
        self.side = (self.side + hexspines) % 6
        self.remarked.emit()
        return True

    def marks(self, plain: Marks) -> Marks:
        return replace(plain, arcs=(Arc(plain.selected, self.side, 0),) if plain.selected else ())
