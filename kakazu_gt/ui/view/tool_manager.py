"""Keeps the map's shading and marks in step with the tool in hand."""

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
        self._hidden = False
        self._hidden_zones: Set[Zone] = frozenset()
        self._decluttered = False
        self._shown: View | None = None
        planner.changed.connect(self._asked_anew)
        planner.pointed.connect(self._mark)
        HEX_NAMES.changed.connect(self._lay)
        HEX_NAMES.changed.connect(view.lay_trays)
        self._listen()
        view.chosen.connect(planner.select)
        view.clicked.connect(lambda hex: self.tool.click(hex))
        view.aimed.connect(lambda hex, side: self.tool.aim(hex, side))
        view.paints = lambda: self.tool.paints and not (self.spotlight or self._hidden)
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
        self.tool.changed.disconnect(self._asked_anew)
        self.tool.remarked.disconnect(self._mark)
        self.tool = tool
        self._listen()
        self._asked_anew()

    def show_layers(self, layers: Sequence[Layer]) -> None:
        self._layers = layers
        self._lay()

    def hide_zones(self, zones: Set[Zone]) -> None:
        self._hidden_zones = zones
        self._lay()

    def declutter(self, on: bool) -> None:
        self._decluttered = on
        self._lay()

    def light(self, spotlight: Layer | None) -> None:
        self.spotlight = spotlight if spotlight and spotlight.hexes else None
        self._shade()

    def hide_unit(self, hidden: bool) -> None:
        self._hidden, self._shown = hidden, None
        self._shade()

    def escape(self) -> None:
        """Undo one thing: a drag, the spotlight, a fan, the path or thread, and then the selection."""
        if self._view.put_back():
            return
        if self.spotlight:
            self._asked_anew()
        else:
            self.tool.clear()

    def _asked_anew(self) -> None:
        if self.spotlight:
            self.spotlight = None
            self.spotlight_ended.emit()
        self._shade()

    def _listen(self) -> None:
        self.tool.changed.connect(self._asked_anew)
        self.tool.remarked.connect(self._mark)

    def _lay(self) -> None:
        layers = self._layers
        if self._planner.session.playing:
            layers = self._game.layers(layers, self._decluttered, self._hidden_zones)
        layers = named_by(HEX_NAMES.naming, layers)
        if layers != self._view.picture.layers:
            self._view.show_layers(layers)

    def _trace(self, hex: Hex) -> None:
        if complaint := self.tool.trace(hex):
            self.refused.emit(complaint)

    def _shade(self) -> None:
        view = self._planner.session.view
        if view is not self._shown:
            self._shown = view
            self._lay()
            if self._hidden or not self._planner.session.playing:
                self._view.show_counters({})
            else:
                self._view.show_counters(*self._game.counters())
        self._view.lifts = not self._planner.imagining and self.tool.lifts
        if self.spotlight:
            self._view.show_shading(Shading(self._planner.board.grid, {}, spotlight=self.spotlight))
        else:
            self._view.show_shading(None if self._hidden else self.tool.shading())
        self._mark()

    def _mark(self) -> None:
        self._view.dock.picked = self._planner.selection.ids
        plain = Marks(self._planner.selected, self._planner.target)
        marks = plain if self._hidden or self.spotlight else self.tool.marks(plain)
        if self._planner.session.playing:
            marks = self._game.marks(marks, self._planner.selection.ids, self._hidden)
        self._view.show_marks(marks)
