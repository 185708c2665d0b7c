"""The key to the map's shading."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from kakazu_gt.overlays.marks import Shade
from kakazu_gt.render.shading import paint_shade_sample
from kakazu_gt.ui.panels.samples import sample
from kakazu_gt.ui.widgets import SAMPLE


class ShadeKey(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shades: Mapping[str, Shade | None] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 5, 8, 5)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnStretch(3, 1)

    def show_shades(self, shades: Mapping[str, Shade | None]) -> None:
        if shades == self._shades:
            return
        self._shades = shades
        for label in self.findChildren(QLabel):
            label.setParent(None)
        for number, (title, shade) in enumerate(shades.items()):
            row, column = divmod(number, 2)
            icon = sample(partial(paint_shade_sample, shade=shade))
            self._grid.addWidget(QLabel(pixmap=icon.pixmap(SAMPLE)), row, 2 * column)
            last = number == len(shades) - 1 and not column
            self._grid.addWidget(QLabel(title), row, 2 * column + 1, 1, 3 if last else 1)
