"""Going from one rout that is owed to the next."""

from PySide6.QtCore import QObject, Signal

from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.combat.rout.routs import owing_a_rout
from kakazu_gt.ui.move_planner import MovePlanner


class RoutPicker(QObject):
    """After each action of the Rout Phase, a unit that still must rout is picked. `hex_wanted` says where."""

    hex_wanted = Signal(Hex)

    def __init__(self, planner: MovePlanner, parent: QObject) -> None:
        super().__init__(parent)
        self._planner = planner
        planner.session.changed.connect(self._pick)

    def _pick(self) -> None:
        planner, session = self._planner, self._planner.session
        if (
            not session.news
            or session.replaying
            or session.thinking
            or session.view.pending
            or planner.imagining
        ):
            return
        if owing := owing_a_rout(session.view):
            unit = min(owing, key=lambda each: (each.id not in planner.selection.ids, each.hex))
            planner.select(unit.hex)
            planner.pick([unit.id])
            self.hex_wanted.emit(unit.hex)
