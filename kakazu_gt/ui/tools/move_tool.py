"""The movement tool: a unit's reach, and its path."""

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.render.shading import Shading
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.counter_tool import CounterTool
from kakazu_gt.ui.tools.targeting import Targeting
from kakazu_gt.ui.tools.tool import Tool


class MoveTool(Tool):
    """In a game, `counters` has the clicks, unless `targeting` has an option in hand that wants them.

    The rules of movement are not imported until there is a unit on the map.
    """

    lifts = True

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self.counters = CounterTool(planner)
        self.counters.changed.connect(self.marks_changed)
        self.targeting = Targeting(planner)
        self.targeting.changed.connect(self.changed)
        self.targeting.aimed.connect(self.marks_changed)

    def click(self, hex: Hex) -> None:
        if not self.targeting.click(hex):
            self.counters.click(hex)

    def trace(self, hex: Hex) -> str:
        if not self.planner.reach:
            self.planner.select(hex)
        elif not self.planner.extend(hex):
            return f"The path cannot go on to {hex}. The referee panel says why."
        return ""

    def clear(self) -> None:
        if self.counters.fanned:
            self.counters.toggle_fan()
        elif not self.targeting.clear():
            super().clear()

    def shading(self) -> Shading | None:
        if self.targeting.option:
            return self.targeting.shading()
        if not self.planner.start:
            return None
        from kakazu_gt.ui.tools.move_overlay import move_shading

        return move_shading(self.planner)

    def marks(self, plain: Marks) -> Marks:
        if self.targeting.option:
            return self.counters.marks(self.targeting.marks(plain))
        if not self.planner.start:
            return plain
        from kakazu_gt.ui.tools.move_overlay import move_marks

        return self.counters.marks(move_marks(self.planner, plain))
