"""What every tool of the map answers to."""

from PySide6.QtCore import QObject, Signal

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.render.shading import Shading
from kakazu_gt.ui.move_planner import MovePlanner


class Tool(QObject):
    """`changed` calls for new shading, and `remarked` only for new marks."""

    changed = Signal()
    remarked = Signal()
    paints = False
    lifts = False

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self.planner, self.session = planner, planner.session

    def aim(self, hex: Hex, side: int) -> None:
        """The pointer is nearest this hexside."""

    def stroke(self, hex: Hex | None) -> None:
        """While it `paints`: the left button is over this hex, or has been let go."""

    def drop_stroke(self) -> None:
        """The stroke has been given up, and must change nothing."""

    def click(self, hex: Hex) -> None:
        self.planner.select(hex)

    def trace(self, hex: Hex) -> str:
        """A right click. It gives a complaint, or nothing."""
        self.click(hex)
        return ""

    def turn(self, hexspines: int) -> bool:
        """Whether the tool has a use for Q and E."""
        return False

    def clear(self) -> None:
        self.planner.clear()

    def shading(self) -> Shading | None:
        return None

    def marks(self, plain: Marks) -> Marks:
        return plain
