"""The left-hand panel: layers, complexes, special rules and the terrain key."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from kakazu_gt.board import Board
from kakazu_gt.overlays.marks import Layer
from kakazu_gt.ui.panels.layers_panel import LayersPanel
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.settings import Settings
from kakazu_gt.ui.view.map_view import MapView
from kakazu_gt.ui.view.tool_manager import ToolManager
from kakazu_gt.ui.widgets import LazyTabs

if TYPE_CHECKING:
    from kakazu_gt.ui.panels.complexes_panel import ComplexesPanel
    from kakazu_gt.ui.panels.key_panel import KeyPanel
    from kakazu_gt.ui.panels.rules_panel import RulesPanel


LAYERS, CAVES, RULES, KEY = range(4)


class SideTabs(LazyTabs):
    complex_switched = Signal(str, bool)
    map_wanted = Signal(str)
    _board_set = Signal(object)
    _light_out = Signal()

    def __init__(
        self, view: MapView, tool_manager: ToolManager, settings: Settings, session: Session
    ) -> None:
        self.layers = LayersPanel()
        super().__init__(self.layers, "Layers", "Caves", "Rules", "Key")
        self._view, self._tool_manager, self._settings, self._session = view, tool_manager, settings, session
        self.layers.switched.connect(self._show_layers)
        self.currentChanged.connect(self._switch)
        tool_manager.spotlight_ended.connect(self._put_out)

    @cached_property
    def complexes(self) -> "ComplexesPanel":
        from kakazu_gt.ui.panels.complexes_panel import ComplexesPanel

        panel = ComplexesPanel(self._session)
        panel.lit.connect(self._frame_complex)
        panel.switched.connect(self.complex_switched)
        self._light_out.connect(panel.let_go)
        return self.fill(CAVES, panel)

    @cached_property
    def rules(self) -> "RulesPanel":
        from kakazu_gt.ui.panels.rules_panel import RulesPanel

        panel = RulesPanel(self._board)
        panel.lit.connect(self._light_rule)
        panel.map_wanted.connect(self.map_wanted)
        self._board_set.connect(panel.set_board)
        self._light_out.connect(panel.let_go)
        return self.fill(RULES, panel)

    @cached_property
    def key(self) -> "KeyPanel":
        from kakazu_gt.ui.panels.key_panel import KeyPanel

        panel = KeyPanel(self._board)
        self._board_set.connect(panel.set_board)
        return self.fill(KEY, panel)

    def set_board(self, board: Board) -> None:
        self._board, self._setting = board, f"layers/{board.rules}"
        remembered = self._settings.text(self._setting)
        self.layers.set_board(board, remembered.split(",") if remembered else None)
        self._board_set.emit(board)

    def offer_caves(self, offered: bool) -> None:
        if not offered and self.currentIndex() == CAVES:
            self.setCurrentIndex(LAYERS)
        self.setTabVisible(CAVES, offered)

    def _switch(self, tab: int) -> None:
        pages: tuple[Callable[[], object], ...] = (
            lambda: self.layers,
            lambda: self.complexes,
            lambda: self.rules,
            lambda: self.key,
        )
        pages[tab]()  # Asking for a page builds it.
        self._put_out()

    def _show_layers(self) -> None:
        self._tool_manager.show_layers(self.layers.shown)
        self._settings.set(self._setting, ",".join(layer.id for layer in self.layers.shown) or "none")

    def _frame_complex(self, layer: Layer) -> None:
        self._tool_manager.light(layer)
        self._view.frame(layer.hexes)

    def _light_rule(self, layer: Layer | None) -> None:
        self._tool_manager.light(layer)
        if layer and layer.hexes:
            self._view.fit()

    def _put_out(self) -> None:
        self._light_out.emit()
        if self._tool_manager.spotlight:
            self._tool_manager.light(None)
