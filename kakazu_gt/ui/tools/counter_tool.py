"""The movement tool in a game: picking counters up, fanning them out, and putting them down."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.faces import Fan
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.ui.move_planner import MovePlanner


class CounterTool(QObject):
    """`sent` asks for the picked counters to go along the kept path."""

    changed = Signal()
    sent = Signal()

    def __init__(self, planner: MovePlanner) -> None:
        super().__init__(planner)
        self._planner = planner
        self._fanned_in: Hex | None = None
        self._gathered: tuple[CounterId, ...] = ()
        planner.changed.connect(self._close_stale_fan)

    @property
    def fanned(self) -> bool:
        return self._fanned_in is not None

    def toggle_fan(self) -> None:
        self._fanned_in = None if self.fanned else self._planner.selection.hex
        self.changed.emit()

    def click(self, hex: Hex) -> None:
        """While a stack is moving, a shaded hex adds to its path, and the path's end sends it there."""
        planner = self._planner
        if planner.moving and (reach := planner.reach):
            if hex == planner.path_end:
                self.sent.emit()
                return
            free = hex in reach.hexes and not planner.selection.has_friends_in(hex)
            if (free or hex in planner.shores) and planner.extend(hex):
                return
        planner.select(hex)

    def lift(self, hex: Hex) -> None:
        if hex != self._planner.selection.hex or not self._planner.selection.picked:
            self._planner.place(Location(hex))

    def pick_from_fan(self, number: int, as_well: bool) -> None:
        selection = self._planner.selection
        one = {selection.here[number].id}
        self._planner.pick(one ^ set(selection.ids) if as_well else one)
        self._gathered = selection.ids

    def lift_from_fan(self, number: int) -> None:
        """The counter is lifted alone, unless it is one of several that were picked there."""
        selection = self._planner.selection
        if selection.ids != self._gathered or selection.here[number].id not in selection.ids:
            self.pick_from_fan(number, as_well=False)

    def pick_from_tray(self, hex: Hex, id: CounterId, as_well: bool) -> None:
        """A complex's counters are filed under `hex`."""
        inside = {
            each.id for each in self._planner.selection.picked if each.location.buried and each.hex == hex
        }
        if self._planner.imagining:
            self._planner.place(Location(hex))
        else:
            self._planner.pick_in(hex, {id} ^ inside if as_well else {id})
        self._gathered = self._planner.selection.ids

    def lift_from_tray(self, hex: Hex, id: CounterId) -> None:
        if self._planner.selection.ids != self._gathered or id not in self._gathered:
            self.pick_from_tray(hex, id, as_well=False)

    def marks(self, marks: Marks) -> Marks:
        selection = self._planner.selection
        if not (self.fanned and selection.hex):
            return marks
        from kakazu_gt.overlays.counter_faces import face_of

        picked = frozenset(number for number, each in enumerate(selection.here) if each.id in selection.ids)
        return replace(marks, fan=Fan(selection.hex, tuple(map(face_of, selection.here)), picked))

    def _close_stale_fan(self) -> None:
        if self._planner.selection.hex != self._fanned_in or not self._planner.selection.here:
            self._fanned_in = None
