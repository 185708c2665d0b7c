"""The box for typing a hex's name or number."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit

from kakazu_gt.errors import BadInput
from kakazu_gt.game.location import Place, location_named
from kakazu_gt.game.units import Vehicle
from kakazu_gt.ui.inquiry import Inquiry
from kakazu_gt.ui.view.map_view import MapView


class GoTo(QLineEdit):
    refused = Signal(str)

    def __init__(self, inquiry: Inquiry, view: MapView) -> None:
        super().__init__(placeholderText="Go to hex", maxLength=20)
        self.setAccessibleName("Go to hex")
        self.setMaximumWidth(120)
        self.setToolTip("Type H9, or a GT number such as 3139, and press Enter (Ctrl+G)")
        self._inquiry, self._view = inquiry, view
        self.returnPressed.connect(self._go)

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.clear()

    def _go(self) -> None:
        inquiry = self._inquiry
        try:
            location = location_named(inquiry.board, self.text())
        except BadInput as error:
            self.selectAll()
            self.refused.emit(str(error))
            return
        facing = inquiry.facing if isinstance(inquiry.mover, Vehicle) else None
        if location.place is Place.CREST:
            facing = next(iter(inquiry.referee.survey.crest_sides(location.hex)), None)
        inquiry.point_at(None)
        inquiry.place(location, facing)
        self._view.frame([location.hex], most=max(1.0, self._view.camera.scale))
        self._view.setFocus()
