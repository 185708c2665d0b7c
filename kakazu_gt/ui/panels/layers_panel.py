"""The list of layers, which is also their legend."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidgetItem

from kakazu_gt.board import Board
from kakazu_gt.overlays.layers import CONTROL, layers_to_switch, switches_for
from kakazu_gt.overlays.marks import Layer
from kakazu_gt.render.layers import paint_layer_sample
from kakazu_gt.ui.panels.samples import sample
from kakazu_gt.ui.widgets import PanelList

_ON, _OFF, _SOME = Qt.CheckState.Checked, Qt.CheckState.Unchecked, Qt.CheckState.PartiallyChecked


class LayersPanel(PanelList):
    """A group's heading switches all its layers."""

    switched = Signal()

    def __init__(self) -> None:
        super().__init__("Layers")
        self._items: dict[Layer, QListWidgetItem] = {}
        self._headings: dict[str, QListWidgetItem] = {}
        self.itemChanged.connect(self._toggled)

    @property
    def listed(self) -> list[Layer]:
        return list(self._items)

    @property
    def shown(self) -> list[Layer]:
        return [layer for layer, item in self._items.items() if item.checkState() == _ON]

    def set_board(self, board: Board, shown: Collection[str] | None) -> None:
        """`shown` are ids; None means those that are on at first."""
        with QSignalBlocker(self):
            self.clear()
            self._items, self._headings = {}, {}
            remembered = switches_for(board, shown or ())
            remembered += [CONTROL] if CONTROL.id in (shown or ()) else []
            bold = self.font()
            bold.setBold(True)
            for layer in (*layers_to_switch(board), CONTROL):
                if layer.group not in self._headings:
                    self._headings[layer.group] = QListWidgetItem(layer.group, self)
                    self._headings[layer.group].setFont(bold)
                item = QListWidgetItem(sample(partial(paint_layer_sample, layer=layer)), layer.title, self)
                item.setCheckState(
                    _ON if (layer.on_at_first if shown is None else layer in remembered) else _OFF
                )
                self._items[layer] = item
        self._settle()

    def switch(self, id: str, on: bool) -> None:
        next(item for layer, item in self._items.items() if layer.id == id).setCheckState(_ON if on else _OFF)

    def shows_group(self, group: str) -> bool:
        return group in self._headings and self._headings[group].checkState() == _ON

    def switch_group(self, group: str, on: bool) -> None:
        self._headings[group].setCheckState(_ON if on else _OFF)

    def _toggled(self, changed: QListWidgetItem) -> None:
        with QSignalBlocker(self):
            for layer, item in self._items.items():
                if self._headings[layer.group] is changed:
                    item.setCheckState(changed.checkState())
        self._settle()

    def _settle(self) -> None:
        with QSignalBlocker(self):
            for group, heading in self._headings.items():
                states = {item.checkState() for layer, item in self._items.items() if layer.group == group}
                heading.setCheckState(states.pop() if len(states) == 1 else _SOME)
        self.switched.emit()
