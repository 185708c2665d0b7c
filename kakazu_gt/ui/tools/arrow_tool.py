"""The tool that draws an arrow, or bends one."""

from dataclasses import replace

from kakazu_gt.game.design import Arrow
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.arrows import curve_through, leg_under
from kakazu_gt.overlays.marks import Marks, Path, PathKind, Waypoint
from kakazu_gt.ui.tools.brush_tool import DragTool


class ArrowTool(DragTool):
    def bent(self, held: Hex, to: Hex) -> tuple[int, Arrow] | None:
        """A drag from an arrow's shaft bends it. The arrow's number, from 1, comes with its new shape.

        A bend that is held, or is beside the hex held, moves. One that is dropped on another stop is gone.
        """
        for number, arrow in reversed(list(enumerate(self.session.view.arrows, 1))):
            if held in (arrow.start, arrow.end) or (leg := leg_under(arrow.hexes, held)) is None:
                continue
            via, nearest = list(arrow.via), min(arrow.via, key=held.range_to, default=None)
            if nearest and held.range_to(nearest) <= 1:
                leg = via.index(nearest)
                del via[leg]
            if to not in (arrow.start, *via, arrow.end):
                via.insert(leg, to)
            return number, arrow if held == to else arrow._replace(via=tuple(via))
        return None

    def marks(self, plain: Marks) -> Marks:
        if not (ends := super().marks(plain).brushed):
            return plain
        bent = self.bent(*ends)
        points = curve_through(bent[1].hexes) if bent else [each.centre for each in ends]
        return replace(plain, paths=(Path(tuple(map(Waypoint, points)), PathKind.POINTED),))
