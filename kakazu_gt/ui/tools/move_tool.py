"""The movement tool: a unit's reach, and its path."""

from kakazu_gt.game.units import Vehicle
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks, Path, PathKind, Token
from kakazu_gt.overlays.moves import emergence_shades, path_of, reach_shades, rout_shades, token_of
from kakazu_gt.render.shading import Shading
from kakazu_gt.rules.landing.shore import beaching_sides
from kakazu_gt.rules.movement.allowance import ROUTS
from kakazu_gt.rules.stacks.emergence import emergence
from kakazu_gt.ui.move_planner import Answer, MovePlanner
from kakazu_gt.ui.tools.counter_tool import CounterTool
from kakazu_gt.ui.tools.targeting import Targeting
from kakazu_gt.ui.tools.tool import Tool


class MoveTool(Tool):
    """In a game, `counters` has the clicks, unless `targeting` has an option in hand that wants them."""

    lifts = True

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self.counters = CounterTool(planner)
        self.counters.changed.connect(self.remarked)
        self.targeting = Targeting(planner)
        self.targeting.changed.connect(self.changed)
        self.targeting.aimed.connect(self.remarked)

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
            self.counters.fan()
        elif not self.targeting.clear():
            super().clear()

    def shading(self) -> Shading | None:
        if self.targeting.option:
            return self.targeting.shading()
        planner, reach = self.planner, self.planner.reach
        view, stack = self.session.view, planner.selection.stack
        if reach and stack and planner.moving and stack.pace in ROUTS and not view.night:
            shades = rout_shades(view, stack, reach, planner.safest)
        else:
            shades = reach_shades(reach, planner.safest) if reach else {}
        if planner.in_complex:
            shades = emergence_shades(emergence(self.session.view, planner.selection.ids)) | shades
        if not shades and not (reach and planner.imagining):
            return None
        path = {each.hex for each in reach.so_far[0].path} if reach else set()
        waters = {*shades, *path} if planner.mover_is_craft else ()
        shores = [(hex, side) for hex in waters for side in beaching_sides(planner.board, hex)]
        return Shading(
            planner.board.grid, shades, path, occupied=self.session.view.stacks.keys(), sites=shores
        )

    def marks(self, plain: Marks) -> Marks:
        if self.targeting.option:
            return self.counters.marks(self.targeting.marks(plain))
        planner, answer = self.planner, self.planner.answer()
        paths: list[Path] = []
        figures: list[Hex] = []
        if answer and answer.route:
            figures = [
                each.hex for route in (answer.alternative, answer.route) if route for each in route.path
            ]
            if answer.alternative:
                paths.append(path_of(answer.alternative, PathKind.ALTERNATIVE))
            if not answer.kept:
                kind = PathKind.POINTED if planner.allows(answer.route) else PathKind.REFUSED
                paths.append(path_of(answer.route, kind, planner.covered(answer.route)))
        elif answer and (landing := planner.run_in(answer.hex)):
            paths.append(path_of(landing, PathKind.POINTED))
        if planner.kept:
            paths.append(path_of(planner.kept, PathKind.KEPT, planner.covered(planner.kept)))
        marks = Marks(plain.selected, plain.pointed, self._token(answer), tuple(paths), tuple(figures))
        return self.counters.marks(marks)

    def _token(self, answer: Answer | None) -> Token | None:
        planner = self.planner
        if not planner.reach or not (planner.imagining or planner.kept):
            return None
        starts = planner.reach.so_far
        if len(starts) > 1 and answer and answer.route and isinstance(planner.mover, Vehicle):
            # Free to face any way, it is shown as the route would have it start.
            return token_of(planner.mover, answer.route.steps[0].origin, faces=True)
        return token_of(planner.mover, starts[0].position, faces=len(starts) == 1)
