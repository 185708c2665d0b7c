"""The movement tool in a game: picking counters up, fanning them out, and putting them down."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.counters import face_of
from kakazu_gt.overlays.faces import Fan
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.ui.inquiry import Inquiry


class CounterTool(QObject):
    """`sent` asks for the counters in hand to go along the kept path."""

    changed = Signal()
    sent = Signal()

    def __init__(self, inquiry: Inquiry) -> None:
        super().__init__(inquiry)
        self._inquiry = inquiry
        self._fanned_in: Hex | None = None
        self._gathered: list[int] = []
        inquiry.changed.connect(self._follow)

    @property
    def fanned(self) -> bool:
        return self._fanned_in is not None

    def fan(self) -> None:
        self._fanned_in = None if self.fanned else self._inquiry.hand.hex
        self.changed.emit()

    def click(self, hex: Hex) -> None:
        """While a stack is moving, a shaded hex adds to its path, and the path's end sends it there."""
        inquiry = self._inquiry
        stack, reach = inquiry.hand.stack, inquiry.reach
        if stack and reach and inquiry.moving:
            if inquiry.kept and inquiry.kept.location.hex == hex:
                self.sent.emit()
                return
            here = inquiry.session.view.stacks.get(hex, ())
            friends = any(each.is_unit and each.side is stack.first.side for each in here)
            if hex in reach.hexes and not friends and inquiry.extend(hex):
                return
        inquiry.select(hex)

    def lift(self, hex: Hex) -> None:
        if hex != self._inquiry.hand.hex or not self._inquiry.hand.picked:
            self._inquiry.place(Location(hex))

    def pick_from_fan(self, number: int, as_well: bool) -> None:
        hand = self._inquiry.hand
        one = {hand.here[number].id}
        self._inquiry.pick(one ^ set(hand.ids) if as_well else one)
        self._gathered = hand.ids

    def lift_from_fan(self, number: int) -> None:
        """Alone, unless it is one of several that were picked there."""
        hand = self._inquiry.hand
        if hand.ids != self._gathered or hand.here[number].id not in hand.ids:
            self.pick_from_fan(number, as_well=False)

    def marks(self, marks: Marks) -> Marks:
        hand = self._inquiry.hand
        if not (self.fanned and hand.hex):
            return marks
        picked = frozenset(number for number, each in enumerate(hand.here) if each.id in hand.ids)
        return replace(marks, fan=Fan(hand.hex, tuple(map(face_of, hand.here)), picked))

    def _follow(self) -> None:
        if self._inquiry.hand.hex != self._fanned_in or not self._inquiry.hand.here:
            self._fanned_in = None
