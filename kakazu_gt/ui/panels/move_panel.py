"""The movement panel: the unit, the ruling, and the key to the shading."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from kakazu_gt.game.units import Infantry, Pace
from kakazu_gt.overlays.marks import Shade, Tint
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.panels.markup import Page
from kakazu_gt.ui.panels.move_report import MoveReport
from kakazu_gt.ui.panels.shade_key import ShadeKey
from kakazu_gt.ui.panels.unit_form import UnitForm


class MovePanel(QWidget):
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

    def _follow(self, target: str) -> None:
        kind, _, which = target.partition(":")
        if kind == "way":
            self._inquiry.take_way(int(which))
        else:
            self.rule_wanted.emit(which)

    def showEvent(self, event: QShowEvent) -> None:
        self._report()

    def _report(self) -> None:
        if self.isVisible():
            self.page.write(MoveReport(self._inquiry).html())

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
