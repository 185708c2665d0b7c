"""The movement tool: a unit's reach, and its path."""

from kakazu_gt.game.units import Vehicle
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks, Path, PathKind, Token
from kakazu_gt.overlays.moves import emergence_shades, path_of, reach_shades, token_of
from kakazu_gt.render.shading import Shading
from kakazu_gt.rules.landing.shore import beaching_sides
from kakazu_gt.rules.stacks.emergence import emergence
from kakazu_gt.ui.inquiry import Answer, Inquiry
from kakazu_gt.ui.tools.counter_tool import CounterTool
from kakazu_gt.ui.tools.tool import Tool


class MoveTool(Tool):
    """In a game, `counters` has the clicks."""

    def __init__(self, inquiry: Inquiry) -> None:
        super().__init__(inquiry)
        self.counters = CounterTool(inquiry)
        self.counters.changed.connect(self.remarked)

    def click(self, hex: Hex) -> None:
        self.counters.click(hex)

    def trace(self, hex: Hex) -> str:
        if not self.inquiry.reach:
            self.inquiry.select(hex)
        elif not self.inquiry.extend(hex):
            return f"The path cannot go on to {hex}. The referee panel says why."
        return ""

    def clear(self) -> None:
        if self.counters.fanned:
            self.counters.fan()
        else:
            super().clear()

    def shading(self) -> Shading | None:
        inquiry, reach = self.inquiry, self.inquiry.reach
        shades = reach_shades(reach, inquiry.safest) if reach else {}
        if inquiry.in_complex:
            shades = emergence_shades(emergence(self.session.game, inquiry.hand.ids)) | shades
        if not shades and not (reach and inquiry.imagining):
            return None
        path = {each.hex for each in reach.so_far[0].path} if reach else set()
        waters = {*shades, *path} if inquiry.mover_is_craft else ()
        shores = [(hex, side) for hex in waters for side in beaching_sides(inquiry.board, hex)]
        return Shading(
            inquiry.board.grid, shades, path, occupied=self.session.view.stacks.keys(), sites=shores
        )

    def marks(self, plain: Marks) -> Marks:
        inquiry, answer = self.inquiry, self.inquiry.answer()
        paths: list[Path] = []
        figures: list[Hex] = []
        if answer and answer.route:
            figures = [
                each.hex for route in (answer.alternative, answer.route) if route for each in route.path
            ]
            if answer.alternative:
                paths.append(path_of(answer.alternative, PathKind.ALTERNATIVE))
            if not answer.kept:
                kind = PathKind.POINTED if inquiry.allows(answer.route) else PathKind.REFUSED
                paths.append(path_of(answer.route, kind))
        elif answer and (landing := inquiry.run_in(answer.hex)):
            paths.append(path_of(landing, PathKind.POINTED))
        if inquiry.kept:
            paths.append(path_of(inquiry.kept, PathKind.KEPT))
        marks = Marks(plain.selected, plain.pointed, self._token(answer), tuple(paths), tuple(figures))
        return self.counters.marks(marks)

    def _token(self, answer: Answer | None) -> Token | None:
        inquiry = self.inquiry
        if not inquiry.reach or not (inquiry.imagining or inquiry.kept):
            return None
        starts = inquiry.reach.so_far
        if len(starts) > 1 and answer and answer.route and isinstance(inquiry.mover, Vehicle):
            # Free to face any way, it is shown as the route would have it start.
            return token_of(inquiry.mover, answer.route.steps[0].origin, faces=True)
        return token_of(inquiry.mover, starts[0].position, faces=len(starts) == 1)
