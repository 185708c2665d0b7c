"""The base of the map's tools, which says what the mouse and keys can ask of one."""

from PySide6.QtCore import QObject, Signal

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.render.shading import Shading
from kakazu_gt.ui.move_planner import MovePlanner


class Tool(QObject):
    """A tool turns clicks into questions or actions, and says what the map should show meanwhile.

    `changed` calls for new shading, and `marks_changed` only for new marks. A drag makes a stroke if the
    tool `paints`, and carries a counter if it `lifts`.
    """

    changed = Signal()
    marks_changed = Signal()
    paints = False
    lifts = False

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self.planner, self.session = planner, planner.session

    def aim(self, hex: Hex, side: int) -> None:
        """The pointer is nearest this hexside."""

    def stroke(self, hex: Hex | None) -> None:
        """A stroke has reached this hex. With no hex, the button has been let go."""

    def drop_stroke(self) -> None:
        """The stroke has been given up, and must change nothing."""

    def click(self, hex: Hex) -> None:
        self.planner.select(hex)

    def trace(self, hex: Hex) -> str:
        """This answers a right click or Enter, and gives any complaint about it."""
        self.click(hex)
        return ""

    def turn(self, hexspines: int) -> bool:
        """This answers Q and E, and says whether the tool had a use for them."""
        return False

    def clear(self) -> None:
        self.planner.clear()

    def shading(self) -> Shading | None:
        return None

    def marks(self, plain: Marks) -> Marks:
        return plain
