"""The artillery tool: a blast area about the selected hex."""

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Shade, Tint
from kakazu_gt.render.shading import Shading
from kakazu_gt.rules.combat.artillery.oba import Mission, Pattern
from kakazu_gt.ui.tools.blast_tool import BlastTool


class ObaTool(BlastTool):
    reported_as = ("artillery_on_target", "artillery_errs")
    mission = Mission(Pattern.CONCENTRATION, 100)

    @property
    def area(self) -> list[Hex]:
        board, centre = self.session.board, self.centre
        if not centre or self.mission.refusal(board):
            return []
        return sorted(hex for hex in self.mission.area(centre) if hex in board.grid)

    def plan(self, mission: Mission) -> None:
        self.mission, self.fell = mission, None
        self.changed.emit()

    def shading(self) -> Shading | None:
        view, fp = self.session.view, str(self.mission.fp[0])
        shades = {hex: Shade(Tint.AIMED if hex == self.centre else Tint.BLAST, fp) for hex in self.area}
        return Shading(view.board.grid, shades, occupied=view.stacks.keys()) if shades else None
