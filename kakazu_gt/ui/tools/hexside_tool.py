"""The tool that picks a hex and a hexside to correct."""

from dataclasses import replace

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Arc, Marks
from kakazu_gt.ui.tools.tool import Tool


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
        self.marks_changed.emit()
        return True

    def marks(self, plain: Marks) -> Marks:
        return replace(plain, arcs=(Arc(plain.selected, self.side, 0),) if plain.selected else ())
