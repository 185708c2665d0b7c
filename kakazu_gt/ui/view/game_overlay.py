"""What a game adds to the map: its layers, its counters and its marks. A bare map has none of them."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from kakazu_gt.game.design import Zone
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.aims import aims_of, arcs_in
from kakazu_gt.overlays.control import flags_of, with_control
from kakazu_gt.overlays.decluttering import decluttered, without_covered_names
from kakazu_gt.overlays.design import game_layers
from kakazu_gt.overlays.faces import Spread, Tray
from kakazu_gt.overlays.marks import Flag, Layer, Marks
from kakazu_gt.overlays.spreads import Spreader, trays_of
from kakazu_gt.overlays.trails import trails_of
from kakazu_gt.ui.session import Session


class GameOverlay:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._spreader = Spreader()
        self._flagged: View | None = None
        self._flags: tuple[Flag, ...] = ()

    def layers(self, own: Sequence[Layer], declutter: bool, hidden: Set[Zone]) -> list[Layer]:
        """The game's layers join the map's `own`."""
        view = self._session.view
        layers: Sequence[Layer] = with_control(view, own)
        if declutter:
            view, layers = decluttered(view, layers)
        joined = game_layers(view, layers, hidden=hidden)
        return without_covered_names(joined, self._session.view) if declutter else joined

    def counters(self) -> tuple[Mapping[Hex, Spread], Sequence[Tray]]:
        return self._spreader.spreads(self._session.view), trays_of(self._session.view)

    def marks(self, marks: Marks, picked: Sequence[CounterId], counters_hidden: bool) -> Marks:
        session, view = self._session, self._session.view
        if view is not self._flagged:
            self._flagged, self._flags = view, flags_of(view)
        marks = replace(marks, asked_about=view.hexes_in_question, flags=self._flags)
        if counters_hidden:
            return marks
        trails = trails_of(view, session.news) if view.opponent or session.replaying else ()
        arcs = marks.arcs or (arcs_in(view, marks.pointed) if view.turn and marks.pointed else ())
        return replace(marks, arcs=arcs, aims=aims_of(view, picked), trails=marks.trails or trails)
