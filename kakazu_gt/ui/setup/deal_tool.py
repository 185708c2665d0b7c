"""The tool that is in use while something is in hand: a click places it, and a drag deals along the way."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from kakazu_gt.game.location import Location, Place
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Marks
from kakazu_gt.play.setup.deal_options import open_places
from kakazu_gt.play.setup.dealing import Deal
from kakazu_gt.render.open_places import OpenPlaces
from kakazu_gt.rules.bounds import bounds
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.setup.hand import Hand
from kakazu_gt.ui.tools.tool import Tool

_INSIDE = {Place.PILLBOX: "Pillbox", Place.ENTRENCHED: "Dug in", Place.CAVE: "Cave", Place.COMPLEX: "Complex"}


class DealTool(Tool):
    paints = True

    def __init__(self, planner: MovePlanner, hand: Hand) -> None:
        super().__init__(planner)
        self._hand = hand
        self._way: list[Location] = []
        self._dealing = False
        self._lit: tuple[object, Deal | None, OpenPlaces | None] = None, None, None
        hand.changed.connect(self.changed)

    def stroke(self, hex: Hex | None) -> None:
        if hex:
            self.pass_over(Location(hex))
            return
        way, self._way = self._way, []
        self._dealing = True  # The map is lit afresh once, and not after each counter.
        try:
            self._hand.put(way, keep=Qt.KeyboardModifier.ShiftModifier in QGuiApplication.keyboardModifiers())
        finally:
            self._dealing = False
        self.changed.emit()

    def drop_stroke(self) -> None:
        self._way = []
        self.marks_changed.emit()

    def pass_over(self, at: Location) -> None:
        """An edge hex and the strip beside it are one place, whichever the pointer reached first."""
        at = self._in_the_strip(at)
        if all(each.hex != at.hex for each in self._way):
            self._way.append(at)
            self.marks_changed.emit()

    def trace(self, hex: Hex) -> str:
        self._hand.put([Location(hex)])
        return ""

    def clear(self) -> None:
        self._way = []
        self._hand.let_go()

    def shading(self) -> OpenPlaces | None:
        view, deal = self.session.view, self._hand.deal
        if not self._dealing and (self._lit[0] is not view or self._lit[1] != deal):
            self._lit = view, deal, self._open_to(deal) if deal else None
        return self._lit[2]

    def marks(self, plain: Marks) -> Marks:
        return replace(plain, brushed=tuple(each.hex for each in self._way))

    def _in_the_strip(self, at: Location) -> Location:
        """The hex at each end of the lit strip also lies beside an edge hex that is not open."""
        if at.place is not Place.OFF_MAP or not (places := self.shading()):
            return at
        near = (each for each in (at.hex, *at.hex.neighbours()) if each in places.edge)
        return Location(next(near, at.hex), Place.OFF_MAP)

    def _open_to(self, deal: Deal) -> OpenPlaces:
        places = open_places(self.session.view, deal)
        labels = {at.hex: label for at, ways in places.items() if (label := _label(ways[0]))}
        edge = {at.hex for at in places if at.place is Place.OFF_MAP}
        lit = {at.hex for at in places if at.place is not Place.OFF_MAP}
        return OpenPlaces(self.session.board.grid, lit, labels, edge, bounds(self.session.view))


def _label(way: Deal) -> str:
    if way.aboard:
        return "Aboard"
    if way.carried_by:
        return "Carry"
    return _INSIDE.get(way.at.place, "") if way.at else ""
