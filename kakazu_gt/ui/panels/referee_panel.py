"""The right-hand panel: the unit, the ruling, and the key to the shading."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from kakazu_gt.game.units import Infantry, Pace
from kakazu_gt.overlays.marks import Shade, Tint
from kakazu_gt.render.shading import paint_shade_sample
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.markup import Page
from kakazu_gt.ui.panels.report import Report
from kakazu_gt.ui.panels.samples import SAMPLE, sample
from kakazu_gt.ui.panels.unit_form import UnitForm


class RefereePanel(QWidget):
    rule_wanted = Signal(str)

    def __init__(self, inquiry: Inquiry) -> None:
        super().__init__()
        self._inquiry = inquiry
        self.form = UnitForm(inquiry)
        self.page = Page("Ruling")
        self._key = ShadeKey()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.form)
        layout.addWidget(self.page, stretch=1)
        layout.addWidget(self._key)
        self.page.followed.connect(self._follow)
        inquiry.changed.connect(self._show_key)
        inquiry.changed.connect(self._report)
        inquiry.pointed.connect(self._report)
        self._show_key()
        self._report()

    def _follow(self, target: str) -> None:
        kind, _, which = target.partition(":")
        if kind == "way":
            self._inquiry.take_way(int(which))
        else:
            self.rule_wanted.emit(which)

    def _report(self) -> None:
        self.page.write(Report(self._inquiry).html())

    def _show_key(self) -> None:
        mover = self._inquiry.mover
        tints = [Tint.NORMAL, Tint.MINIMUM_MOVE]
        if isinstance(mover, Infantry):
            tints = {
                Pace.NORMAL: [Tint.NORMAL, Tint.DOUBLE_TIME, Tint.MINIMUM_MOVE],
                Pace.ASSAULT: [Tint.NORMAL],
                Pace.ADVANCE: [Tint.NORMAL, Tint.DIFFICULT_TERRAIN],
            }[mover.pace]
        shades = {tint.title: Shade(tint, "2") for tint in tints}
        if not isinstance(mover, Infantry):
            shades["Needs a Bog check, or the like"] = Shade(Tint.NORMAL, "2", risky=True)
        self._key.show_shades(shades)


class ShadeKey(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shades: dict[str, Shade] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(8, 5, 8, 5)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnStretch(3, 1)

    def show_shades(self, shades: dict[str, Shade]) -> None:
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
