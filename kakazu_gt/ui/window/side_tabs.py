"""The left-hand panel: layers, complexes, special rules and the terrain key."""

from PySide6.QtWidgets import QTabWidget

from kakazu_gt.board import Board
from kakazu_gt.overlays.marks import Layer
from kakazu_gt.ui.panels.complexes_panel import ComplexesPanel
from kakazu_gt.ui.panels.key_panel import KeyPanel
from kakazu_gt.ui.panels.layers_panel import LayersPanel
from kakazu_gt.ui.panels.rules_panel import RulesPanel
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.settings import Settings
from kakazu_gt.ui.view.map_view import MapView
from kakazu_gt.ui.view.tool_manager import ToolManager
from kakazu_gt.ui.widgets import narrow_tabs


class SideTabs(QTabWidget):
    def __init__(
        self, view: MapView, tool_manager: ToolManager, settings: Settings, session: Session
    ) -> None:
        super().__init__()
        self._view, self._tool_manager, self._settings = view, tool_manager, settings
        self.layers = LayersPanel()
        self.complexes = ComplexesPanel(session)
        self.rules = RulesPanel()
        self.key = KeyPanel()
        narrow_tabs(self)
        for panel, title in (
            (self.layers, "Layers"),
            (self.complexes, "Caves"),
            (self.rules, "Rules"),
            (self.key, "Key"),
        ):
            self.addTab(panel, title)
        self.layers.switched.connect(self._show_layers)
        self.complexes.lit.connect(self._frame_complex)
        self.rules.lit.connect(self._light_rule)
        self.setCurrentWidget(self.layers)
        self.currentChanged.connect(self._put_out)
        tool_manager.spotlight_ended.connect(self._put_out)

    def set_board(self, board: Board) -> None:
        self._setting = f"layers/{board.rules}"
        remembered = self._settings.text(self._setting)
        self.layers.set_board(board, remembered.split(",") if remembered else None)
        for panel in (self.rules, self.key):
            panel.set_board(board)

    def offer_caves(self, offered: bool) -> None:
        if not offered and self.currentWidget() is self.complexes:
            self.setCurrentWidget(self.layers)
        self.setTabVisible(self.indexOf(self.complexes), offered)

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
        self.complexes.let_go()
        self.rules.let_go()
        if self._tool_manager.spotlight:
            self._tool_manager.light(None)
