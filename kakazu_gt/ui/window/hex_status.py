"""The status bar's line about the hex under the pointer."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from kakazu_gt.game.location import Location
from kakazu_gt.rules.hex_facts import hex_facts
from kakazu_gt.ui.hex_names import HEX_NAMES
from kakazu_gt.ui.move_planner import MovePlanner


class HexStatus(QLabel):
    """With the pointer off the map, it tells of the unit's hex."""

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._planner = planner
        planner.pointed.connect(self._follow)
        planner.changed.connect(self._follow)

    def _follow(self) -> None:
        planner = self._planner
        here = planner.kept.location if planner.kept else planner.start
        hex = planner.target or (here and here.hex)
        if not hex:
            self.clear()
            return
        facts = hex_facts(planner.board, Location(hex))
        self.setText(f"{HEX_NAMES.naming.name(hex)}   ·   level {facts.level}   ·   {facts.terrain}")
