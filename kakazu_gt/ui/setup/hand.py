"""What the player holds, ready to put on the map."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kakazu_gt.errors import BadInput
from kakazu_gt.game.forces import Force, Tray, Troops, check_force, force_words, merged
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.play.action import Option
from kakazu_gt.play.setup.deal_options import copy_of, next_stack, ways_to_deal
from kakazu_gt.play.setup.dealing import Deal
from kakazu_gt.rules.reinforcements import filled_trays, still_to_set_up, tray_too_early
from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.move_planner import MovePlanner


class OpenQuestion(NamedTuple):
    """A place could be meant in several `ways`, or in one that a rule forbids."""

    at: Location
    ways: list[Option]


class Hand(QObject):
    """The hand holds new counters, or deals from the tray: one kind of counter, or stacks of `units` MMC.

    It is `emptied` when the last that it held has been placed.
    """

    changed = Signal()
    emptied = Signal()

    def __init__(self, planner: MovePlanner, dispatcher: Dispatcher) -> None:
        super().__init__(planner)
        self._planner, self._dispatcher, self._session = planner, dispatcher, planner.session
        self._viewer = self._session.side
        self.side = self._viewer or self._first_side()
        self._group: str | None = None
        self.units, self.label = 1, ""
        self.dealing = False
        self.kind: Troops | None = None
        self.choice: OpenQuestion | None = None
        self.last: Deal | None = None
        self._new: Force = ()
        self._session.opened.connect(self._forget)
        self._session.changed.connect(self._follow)

    @property
    def trays(self) -> list[Tray]:
        """The side's trays that hold something are listed, those that can be dealt from now first."""
        view = self._session.view
        own = [
            each
            for each in filled_trays(view)
            if each.side is self.side and view.viewer is not each.side.enemy
        ]
        return sorted(own, key=lambda each: bool(tray_too_early(view, each)))

    @property
    def group(self) -> str:
        """This names the group whose tray is open. When that is empty, the next opens."""
        names = [each.group for each in self.trays]
        return next((each for each in (self._group, *names) if each is not None and each in names), "")

    @property
    def tray(self) -> Force:
        return next((each.troops for each in self.trays if each.group == self.group), ())

    @property
    def can_deal(self) -> bool:
        """The open tray holds something, and its group's time has come."""
        tray = Tray(self.side, self.tray, self.group)
        return bool(tray.troops) and not tray_too_early(self._session.view, tray)

    @property
    def troops(self) -> Force:
        if not self.dealing:
            return self._new
        return (self.kind,) if self.kind else next_stack(self.tray, self.units)

    @property
    def deal(self) -> Deal | None:
        """The deal has still to be told where it goes."""
        if not self.troops:
            return None
        group = self.group if self.dealing else ""
        return Deal(self.troops, self.side, from_tray=self.dealing, name=self.label, group=group)

    def take(self, troops: Force, side: Side | None = None) -> None:
        self.side = side or self.side
        self._hold(new=troops)

    def take_as_well(self, troops: Troops) -> None:
        with self._dispatcher.trying():
            check_force(more := merged([*self._new, troops]))
            self.take(more)

    def take_from_tray(self, kind: Troops | None = None) -> None:
        self._hold(dealing=True, kind=kind and kind.one)

    def open_tray(self, group: str, side: Side | None = None) -> None:
        self.side, self._group = side or self.side, group
        self.take_from_tray()

    def deal_stacks_of(self, units: int) -> None:
        self.units = units
        self.take_from_tray()

    def let_go(self) -> None:
        self._hold()

    def change_side(self, side: Side) -> None:
        self.take((), side)

    def repeat(self) -> None:
        """More of what was last placed goes under the pointer, or else comes to hand."""
        if last := self.last:
            pointed = self._planner.target
            self.take(last.troops, last.side)
            if pointed:
                self.put([Location(pointed)])

    def duplicate(self) -> None:
        picked = self._planner.selection.picked
        if troops := copy_of(self._session.view, picked):
            self.take(troops, picked[0].side)

    def put(self, places: Sequence[Location], keep: bool = False) -> None:
        """One deal goes to each place. A lone place may be asked about, and a second click answers."""
        if self.choice and list(places) == [self.choice.at] and self.choice.ways[0].legal:
            self.choose(self.choice.ways[0])
            return
        placed = False
        for at in places:
            if not (deal := self.deal):
                break
            ways = ways_to_deal(self._session.view, deal, at)
            if ways and ways[0].legal and (len(ways) == 1 or len(places) > 1):
                placed = self._send(ways[0], at) or placed
            elif ways and not placed:
                self.choice = OpenQuestion(at, ways)
            elif not ways:
                self._dispatcher.said.emit(f"{force_words(deal.troops)} cannot be put there now.")
        self._finish(placed and not keep)

    def choose(self, way: Option) -> None:
        assert self.choice
        self._finish(self._send(way, self.choice.at))

    def _send(self, way: Option, at: Location) -> bool:
        session, before = self._session, self._session.view
        assert isinstance(way.action, Deal)
        try:
            session.act(replace(way.action, overrule=not way.legal), starts_game=True)
        except BadInput as error:
            self._dispatcher.said.emit(str(error))
            return False
        self.last = way.action
        self._dispatcher.said.emit(session.news[-1].text if session.news else "")
        self._planner.select((way.action.at or at).hex)
        here = self._planner.selection.here
        if new := [each.id for each in here if each.id not in before.by_id and not each.aboard]:
            self._planner.pick(new)
        return True

    def _finish(self, placed: bool) -> None:
        if placed and not (self.dealing and self.can_deal):
            self.let_go()
            self.emptied.emit()
        else:
            self.changed.emit()

    def _hold(self, new: Force = (), dealing: bool = False, kind: Troops | None = None) -> None:
        self._new, self.dealing, self.kind = new, dealing, kind
        self.choice, self.label = None, ""
        self.changed.emit()

    def _first_side(self) -> Side:
        left = still_to_set_up(self._session.view)
        return left[0].side if left else Side.AMERICAN

    def _forget(self) -> None:
        if not self._session.reread:
            self.last, self._group = None, None
            self.take((), self._session.side or self._first_side())

    def _follow(self) -> None:
        """Nothing is left in hand for the next viewer to see. When one kind runs out, the next follows."""
        if self._session.side is not self._viewer:
            self._viewer, self.last, self._group = self._session.side, None, None
            self.take((), self._viewer)
            return
        self.choice = None
        if self.kind and self.kind not in [each.one for each in self.tray]:
            self.kind = self.tray[0].one if self.tray else None
        self.changed.emit()
