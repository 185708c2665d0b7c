"""The artillery tool: a blast area about the selected hex."""

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Shade, Tint
from kakazu_gt.render.shading import Shading
from kakazu_gt.rules.fire.oba import Mission, Pattern
from kakazu_gt.ui.tools.tool import Tool


class ObaTool(Tool):
    """`fell` is where the fire that was aimed at a hex came down."""

    mission = Mission(Pattern.CONCENTRATION, 100)
    fell: tuple[Hex, Hex] | None = None

    @property
    def aim_point(self) -> Hex | None:
        return self.inquiry.start and self.inquiry.start.hex

    @property
    def centre(self) -> Hex | None:
        return self.fell[1] if self.fell and self.fell[0] == self.aim_point else self.aim_point

    @property
    def area(self) -> list[Hex]:
        board, centre = self.session.board, self.centre
        if not centre or self.mission.refusal(board):
            return []
        return sorted(hex for hex in self.mission.area(centre) if hex in board.grid)

    def plan(self, mission: Mission, fell: tuple[Hex, Hex] | None = None) -> None:
        self.mission, self.fell = mission, fell
        self.changed.emit()

    def click(self, hex: Hex) -> None:
        self.fell = None
        super().click(hex)

    def shading(self) -> Shading | None:
        view, fp = self.session.view, str(self.mission.fp[0])
        shades = {hex: Shade(Tint.AIMED if hex == self.centre else Tint.BLAST, fp) for hex in self.area}
        return Shading(view.board.grid, shades, occupied=view.stacks.keys()) if shades else None
