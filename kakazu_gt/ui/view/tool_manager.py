"""What keeps the map's shading and marks in step with the tool in hand."""

from collections.abc import Sequence, Set
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from kakazu_gt.game.design import Zone
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.layers import named_by
from kakazu_gt.overlays.marks import Layer, Marks
from kakazu_gt.render.shading import Shading
from kakazu_gt.ui.hex_names import HEX_NAMES
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.tools.move_tool import MoveTool
from kakazu_gt.ui.tools.tool import Tool
from kakazu_gt.ui.view.map_view import MapView

if TYPE_CHECKING:
    from kakazu_gt.ui.view.game_overlay import GameOverlay


class ToolManager(QObject):
    """A spotlight on a rule or a complex takes the tool's place, until the map is clicked."""

    refused = Signal(str)
    spotlight_ended = Signal()

    def __init__(self, planner: MovePlanner, view: MapView) -> None:
        super().__init__(view)
        self._planner = planner
        self._view = view
        self.move_tool = MoveTool(planner)
        self.counter_tool = self.move_tool.counters
        self.tool: Tool = self.move_tool
        self._layers: Sequence[Layer] = []
        self.spotlight: Layer | None = None
        self._bare = False
        self._hidden_zones: Set[Zone] = frozenset()
        self._decluttered = False
        self._shown: View | None = None
        planner.changed.connect(self._show_tool)
        planner.pointed.connect(self._update_marks)
        HEX_NAMES.changed.connect(self._update_layers)
        HEX_NAMES.changed.connect(view.lay_trays)
        self._listen()
        view.chosen.connect(planner.select)
        view.clicked.connect(lambda hex: self.tool.click(hex))
        view.aimed.connect(lambda hex, side: self.tool.aim(hex, side))
        view.paints = lambda: self.tool.paints and not (self.spotlight or self._bare)
        view.stroke_dropped.connect(lambda: self.tool.drop_stroke())
        view.stroked.connect(lambda hex: self.tool.stroke(hex))
        view.lifted.connect(self.counter_tool.lift)
        view.fan_lifted.connect(self.counter_tool.lift_from_fan)
        view.fan_picked.connect(self.counter_tool.pick_from_fan)
        view.tray_picked.connect(self.counter_tool.pick_from_tray)
        view.tray_lifted.connect(self.counter_tool.lift_from_tray)
        view.pointed.connect(planner.point_at)
        view.traced.connect(self._trace)

    @cached_property
    def _game(self) -> "GameOverlay":
        from kakazu_gt.ui.view.game_overlay import GameOverlay

        return GameOverlay(self._planner.session)

    def take(self, tool: Tool) -> None:
        self._view.put_back()  # A drag belongs to the tool that began it.
        self.tool.changed.disconnect(self._show_tool)
        self.tool.marks_changed.disconnect(self._update_marks)
        self.tool = tool
        self._listen()
        self._show_tool()

    def show_layers(self, layers: Sequence[Layer]) -> None:
        self._layers = layers
        self._update_layers()

    def hide_zones(self, zones: Set[Zone]) -> None:
        self._hidden_zones = zones
        self._update_layers()

    def declutter(self, on: bool) -> None:
        self._decluttered = on
        self._update_layers()

    def light(self, spotlight: Layer | None) -> None:
        self.spotlight = spotlight if spotlight and spotlight.hexes else None
        self._update_shading()

    def show_bare_map(self, on: bool) -> None:
        self._bare, self._shown = on, None
        self._update_shading()

    def escape(self) -> None:
        """Esc undoes one thing: a drag, the spotlight, a fan, the path or thread, or else the selection."""
        if self._view.put_back():
            return
        if self.spotlight:
            self._show_tool()
        else:
            self.tool.clear()

    def _show_tool(self) -> None:
        """A new question puts out any spotlight, and the tool shades the map afresh."""
        if self.spotlight:
            self.spotlight = None
            self.spotlight_ended.emit()
        self._update_shading()

    def _listen(self) -> None:
        self.tool.changed.connect(self._show_tool)
        self.tool.marks_changed.connect(self._update_marks)

    def _update_layers(self) -> None:
        layers = self._layers
        if self._planner.session.playing:
            layers = self._game.layers(layers, self._decluttered, self._hidden_zones)
        layers = named_by(HEX_NAMES.naming, layers)
        if layers != self._view.picture.layers:
            self._view.show_layers(layers)

    def _trace(self, hex: Hex) -> None:
        if complaint := self.tool.trace(hex):
            self.refused.emit(complaint)

    def _update_shading(self) -> None:
        view = self._planner.session.view
        if view is not self._shown:
            self._shown = view
            self._update_layers()
            if self._bare or not self._planner.session.playing:
                self._view.show_counters({})
            else:
                self._view.show_counters(*self._game.counters())
        self._view.lifts = not self._planner.imagining and self.tool.lifts
        if self.spotlight:
            self._view.show_shading(Shading(self._planner.board.grid, {}, spotlight=self.spotlight))
        else:
            self._view.show_shading(None if self._bare else self.tool.shading())
        self._update_marks()

    def _update_marks(self) -> None:
        self._view.dock.picked = self._planner.selection.ids
        plain = Marks(self._planner.selected, self._planner.target)
        marks = plain if self._bare or self.spotlight else self.tool.marks(plain)
        if self._planner.session.playing:
            marks = self._game.marks(marks, self._planner.selection.ids, self._bare)
        self._view.show_marks(marks)
