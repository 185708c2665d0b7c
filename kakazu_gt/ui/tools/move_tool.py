"""The movement tool: a unit's reach, and its path."""

from kakazu_gt.game.units import Vehicle
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks, Path, PathKind, Token
from kakazu_gt.overlays.moves import path_of, reach_shades, token_of
from kakazu_gt.render.shading import Shading
from kakazu_gt.ui.inquiry import Answer, Inquiry


class MoveTool:
    def __init__(self, inquiry: Inquiry) -> None:
        self._inquiry = inquiry

    def trace(self, hex: Hex) -> str:
        """A right click. It gives a complaint, or nothing."""
        if not self._inquiry.reach:
            self._inquiry.select(hex)
        elif not self._inquiry.extend(hex):
            return f"The path cannot go on to {hex}. The referee panel says why."
        return ""

    def clear(self) -> None:
        self._inquiry.clear()

    def shading(self) -> Shading | None:
        reach = self._inquiry.reach
        if not reach or (self._inquiry.moving and not reach.hexes):
            return None
        return Shading(
            self._inquiry.board.grid,
            reach_shades(reach, self._inquiry.safest),
            {each.hex for each in reach.so_far[0].path},
            occupied=self._inquiry.session.view.stacks.keys(),
        )

    def marks(self, plain: Marks) -> Marks:
        inquiry, answer = self._inquiry, self._inquiry.answer()
        paths: list[Path] = []
        figures: list[Hex] = []
        if answer and answer.route:
            figures = [
                each.hex for route in (answer.alternative, answer.route) if route for each in route.path
            ]
            if answer.alternative:
                paths.append(path_of(answer.alternative, PathKind.ALTERNATIVE))
            if not answer.kept:
                paths.append(
                    path_of(
                        answer.route, PathKind.POINTED if inquiry.allows(answer.route) else PathKind.REFUSED
                    )
                )
        if inquiry.kept:
            paths.append(path_of(inquiry.kept, PathKind.KEPT))
        return Marks(plain.selected, plain.pointed, self._token(answer), tuple(paths), tuple(figures))

    def _token(self, answer: Answer | None) -> Token | None:
        inquiry = self._inquiry
        if not inquiry.reach or not (inquiry.imagining or inquiry.kept):
            return None
        starts = inquiry.reach.so_far
        if len(starts) > 1 and answer and answer.route and isinstance(inquiry.mover, Vehicle):
            # Free to face any way, it is shown as the route would have it start.
            return token_of(inquiry.mover, answer.route.steps[0].origin, faces=True)
        return token_of(inquiry.mover, starts[0].position, faces=len(starts) == 1)
