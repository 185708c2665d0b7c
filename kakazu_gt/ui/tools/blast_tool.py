"""What the artillery and naval fire tools share."""

from typing import ClassVar

from kakazu_gt.hexgrid import Hex
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.tool import Tool


class BlastTool(Tool):
    """`fell` is the aim point of the last fire, and where that came down if it was on the map."""

    reported_as: ClassVar[tuple[str, ...]]  # the kinds of event that tell where it came down

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self.fell: tuple[Hex | None, Hex | None] | None = None
        self.session.changed.connect(self._follow_fall)

    @property
    def aim_point(self) -> Hex | None:
        return self.planner.selected

    @property
    def centre(self) -> Hex | None:
        return self.fell[1] if self.fell and self.fell[0] == self.aim_point else self.aim_point

    def click(self, hex: Hex) -> None:
        self.fell = None
        super().click(hex)

    def _follow_fall(self) -> None:
        """The blast goes back to its aim point on an undo, or in another game."""
        news = self.session.news
        if fire := next((each for each in news if each.kind in self.reported_as), None):
            at = fire.facts.get("at")
            self.fell = self.aim_point, self.session.board.grid.hex(str(at)) if at else None
            self.changed.emit()
        elif self.fell and not news:
            self.fell = None
            self.changed.emit()
