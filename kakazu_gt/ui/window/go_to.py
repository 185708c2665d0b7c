"""The box for typing a hex's name or number."""

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit

from kakazu_gt.errors import BadInput
from kakazu_gt.game.location import Place, location_named
from kakazu_gt.game.movers import Vehicle
from kakazu_gt.ui.field_error import FieldError
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.view.map_view import MapView


class GoTo(QLineEdit):
    def __init__(self, planner: MovePlanner, view: MapView) -> None:
        super().__init__(placeholderText="Go to hex", maxLength=20)
        self.setAccessibleName("Go to hex")
        self.setMaximumWidth(120)
        self.setToolTip("Type a hex's name or its GT number, and press Enter (Ctrl+G)")
        self._planner, self._view = planner, view
        self.error = FieldError()
        self.textChanged.connect(self.error.hide)
        self.returnPressed.connect(self._go)

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.clear()
        self.error.hide()

    def _go(self) -> None:
        planner = self._planner
        try:
            location = location_named(planner.board, self.text())
        except BadInput as error:
            self.selectAll()
            self.error.hang_under(self, str(error))
            return
        facing = planner.facing if isinstance(planner.mover, Vehicle) else None
        if location.place is Place.CREST:
            facing = next(iter(planner.referee.survey.crest_sides(location.hex)), None)
        planner.point_at(None)
        planner.place(location, facing)
        self._view.frame([location.hex], most=max(1.0, self._view.camera.scale))
        self._view.setFocus()
