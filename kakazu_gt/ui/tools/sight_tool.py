"""The line of sight tool: what the selected hex sees, and the thread to the one pointed at."""

from dataclasses import replace

from kakazu_gt.game.location import Location, Place
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.overlays.sight import sight_shades, thread_of
from kakazu_gt.render.shading import Shading
from kakazu_gt.rules.position.locations import above_ground, outlook
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.sight.sight import Sight, sight
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.tool import Tool


class SightTool(Tool):
    """Each end is in the `Place` chosen for it wherever its hex has one. `pinned` outlasts the pointer."""

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self.viewer_place = self.target_place = Place.USUAL
        self.shades_map = True
        self.pinned: Hex | None = None
        planner.changed.connect(self._follow)

    @property
    def sight(self) -> Sight:
        return sight(self.planner.board)

    @property
    def viewer(self) -> Location | None:
        start = self.planner.start
        if start and (start.underground or start.place is Place.PILLBOX):
            return outlook(self.session.view, start)
        return start and self.sight.location(start.hex, self.viewer_place)

    def choose(self, viewer: Place, target: Place, shades_map: bool) -> None:
        self.viewer_place, self.target_place, self.shades_map = viewer, target, shades_map
        self.changed.emit()

    def line(self) -> LineOfSight | None:
        viewer = self.viewer
        if not viewer:
            return None
        hex = next((hex for hex in (self.planner.target, self.pinned) if hex and hex != viewer.hex), None)
        return hex and self.sight.line(
            viewer, self.sight.location(hex, self.target_place), screens=self.session.screens
        )

    def trace(self, hex: Hex) -> str:
        if self.viewer:
            self._pin(hex)
        else:
            self.planner.select(hex)
        return ""

    def clear(self) -> None:
        if self.pinned:
            self._pin(None)
        else:
            self.planner.place(None)

    def shading(self) -> Shading | None:
        viewer = self.viewer
        if not (viewer and self.shades_map):
            return None
        session = self.session
        shades = sight_shades(self.sight.view(viewer, self.target_place, screens=session.screens))
        return Shading(
            session.board.grid, shades, {viewer.hex}, dark=True, occupied=session.view.stacks.keys()
        )

    def marks(self, plain: Marks) -> Marks:
        line = self.line()
        return replace(plain, thread=line and thread_of(line))

    def _pin(self, hex: Hex | None) -> None:
        self.pinned = hex
        self.marks_changed.emit()

    def _follow(self) -> None:
        start = self.planner.start
        if not start:
            self.pinned = None
        elif start.place or self.planner.selection.picked:
            self.viewer_place = above_ground(start).place
