"""Keeps the map's shading and marks in step with the inquiry."""

from PySide6.QtCore import QObject, Signal

from kakazu_gt.game.units import Vehicle
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Layer, Path, Token
from kakazu_gt.overlays.moves import path_of, reach_shades, token_of
from kakazu_gt.render.shading import Shading
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.view.canvas import Marks
from kakazu_gt.ui.view.map_view import MapView


class Director(QObject):
    """A spotlight on a rule or a complex takes the place of the unit's reach, until the map is clicked."""

    refused = Signal(str)
    spotlight_ended = Signal()

    def __init__(self, inquiry: Inquiry, view: MapView) -> None:
        super().__init__(view)
        self._inquiry = inquiry
        self._view = view
        self.spotlight: Layer | None = None
        self._hidden = False
        inquiry.changed.connect(self._asked_anew)
        inquiry.pointed.connect(self._mark)
        view.chosen.connect(inquiry.select)
        view.pointed.connect(inquiry.point_at)
        view.traced.connect(self._trace)

    def light(self, spotlight: Layer | None) -> None:
        self.spotlight = spotlight
        self._shade()

    def hide_unit(self, hidden: bool) -> None:
        self._hidden = hidden
        self._shade()

    def escape(self) -> None:
        """Undo one thing: the spotlight, then the path, then the unit."""
        if self.spotlight:
            self._asked_anew()
        else:
            self._inquiry.clear()

    def _asked_anew(self) -> None:
        if self.spotlight:
            self.spotlight = None
            self.spotlight_ended.emit()
        self._shade()

    def _trace(self, hex: Hex) -> None:
        if not self._inquiry.reach:
            self._inquiry.select(hex)
        elif not self._inquiry.extend(hex):
            self.refused.emit(f"The path cannot go on to {hex}. The referee panel says why.")

    def _shade(self) -> None:
        grid, reach, kept = self._inquiry.board.grid, self._inquiry.reach, self._inquiry.kept
        shading = None
        if self.spotlight and self.spotlight.hexes:
            shading = Shading(grid, {}, spotlight=self.spotlight)
        elif reach and not self._hidden:
            shading = Shading(
                grid, reach_shades(reach), {each.hex for each in (kept or reach.so_far[0]).path}
            )
        self._view.show_shading(shading)
        self._mark()

    def _mark(self) -> None:
        inquiry = self._inquiry
        selected = inquiry.start.hex if inquiry.start else None
        if self._hidden or (self.spotlight and self.spotlight.hexes):
            self._view.show_marks(Marks(selected, inquiry.target))
            return
        answer = inquiry.answer()
        paths: list[Path] = []
        figures: list[Hex] = []
        if answer and answer.route:
            figures = [location.hex for location in answer.route.path]
            if not answer.kept:
                paths.append(path_of(answer.route, refused=not inquiry.allows(answer.route)))
        if inquiry.kept:
            paths.append(path_of(inquiry.kept, kept=True))
        self._view.show_marks(Marks(selected, inquiry.target, self._token(), tuple(paths), tuple(figures)))

    def _token(self) -> Token | None:
        inquiry = self._inquiry
        if not inquiry.reach:
            return None
        starts, answer = inquiry.reach.so_far, inquiry.answer()
        if len(starts) > 1 and answer and answer.route and isinstance(inquiry.mover, Vehicle):
            # Free to face any way, it is shown as the route would have it start.
            return token_of(inquiry.mover, answer.route.steps[0].origin, faces=True)
        return token_of(inquiry.mover, starts[0].position, faces=len(starts) == 1)
