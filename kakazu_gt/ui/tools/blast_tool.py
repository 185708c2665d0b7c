"""What the artillery and naval fire tools share."""

from kakazu_gt.hexgrid import Hex
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.tools.tool import Tool


class BlastTool(Tool):
    """`fell` is the aim point of the last fire, and where that came down."""

    def __init__(self, inquiry: Inquiry) -> None:
        super().__init__(inquiry)
        self.fell: tuple[Hex, Hex] | None = None
        self.session.changed.connect(self._forget_fall)

    @property
    def aim_point(self) -> Hex | None:
        return self.inquiry.selected

    @property
    def centre(self) -> Hex | None:
        return self.fell[1] if self.fell and self.fell[0] == self.aim_point else self.aim_point

    def click(self, hex: Hex) -> None:
        self.fell = None
        super().click(hex)

    def _forget_fall(self) -> None:
        """On an undo, or in another game."""
        if self.fell and not self.session.news:
            self.fell = None
            self.changed.emit()
