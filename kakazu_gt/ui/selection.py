"""The counters that the player has picked, all in one hex."""

from collections.abc import Iterable, Set
from typing import TYPE_CHECKING

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.ui.session import Session

if TYPE_CHECKING:
    from kakazu_gt.rules.stacks.stack import Stack

Ids = tuple[CounterId, ...]


class Selection:
    """`picked` and `here` are as the view shows them. `pace` is any Assault Movement or Low Crawl."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.hex: Hex | None = None
        self.pace: Pace | None = None
        self._view = session.view
        self._left_out: set[CounterId] = set()
        self.pick(())

    @property
    def here(self) -> list[Counter]:
        return self._session.view.stacks.get(self.hex, []) if self.hex else []

    @property
    def ids(self) -> Ids:
        return tuple(each.id for each in self.picked)

    @property
    def ids_with_weapons(self) -> Ids:
        """A weapon is picked with its bearer, unless it has been left out."""
        weapons = (weapon.id for each in self.picked for weapon in each.load)
        return (*self.ids, *(id for id in weapons if id not in self._left_out))

    def has_friends_in(self, hex: Hex) -> bool:
        """The hex holds a unit of the same side as the picked counters."""
        sides = {each.side for each in self.picked if not each.is_marker}
        return any(each.is_unit and each.side in sides for each in self._session.view.stacks.get(hex, ()))

    def go_to(self, hex: Hex | None, ids: Iterable[CounterId] | None = None) -> None:
        """With no `ids`, this picks the counters there that are likeliest to be wanted."""
        self.hex, self.pace = hex, None
        self._left_out = set()
        self.pick(self._likeliest() if ids is None else ids)

    def toggle(self, ids: Set[CounterId]) -> None:
        """Counters are included or left out. A weapon whose bearer is not picked brings him with it."""
        picked = set(self.ids)
        for counter in self.here:
            weapons = ids & {each.id for each in counter.load}
            if counter.id in ids or (weapons and counter.id not in self.ids):
                picked ^= {counter.id}
                self._left_out -= {each.id for each in counter.load}
            else:
                self._left_out ^= weapons
        self.pick(picked)

    def pick(self, ids: Iterable[CounterId]) -> None:
        wanted = set(ids)
        self.picked = [each for each in self.here if each.id in wanted]
        self.stack = self._stack()

    def follow(self) -> None:
        """The same counters stay picked, wherever they now are. Nothing takes the place of one that left.

        Those who have just been broken, pinned or halted are let go, if the rest can carry on without them.
        """
        before, view = self._view, self._session.view
        self._view, was_beached = view, any(each.is_beached for each in self.picked)
        ids = set(self.ids)
        if (unknowns := _unknowns(before, self.hex)) != _unknowns(view, self.hex):
            ids -= unknowns  # A “?” is numbered by its place in the hex, so its id may now be another's.
        remaining = [each for each in view.counters if each.id in ids]
        for is_stopped in (_is_shaken, _has_finished):
            stopped = {each.id for each in remaining if is_stopped(each)}
            stopped -= {each.id for each in self.picked if is_stopped(each)}
            if going_on := [each for each in remaining if each.id not in stopped]:
                remaining, ids = going_on, ids - stopped
        if remaining:
            self.hex = remaining[0].hex
        self.pick(ids)
        just_beached = any(each.is_beached for each in remaining) and not was_beached
        if remaining and (just_beached or view.phase is not before.phase):  # Others may be next to move.
            self.go_to(self.hex)

    def new_firers(self) -> list[Counter]:
        """These units have just left hiding to fire."""
        shots = [each for each in self._session.news if each.kind == "opens_fire"]
        ids = shots[-1].facts.get("counters") if shots else None
        if not isinstance(ids, tuple):
            return []
        return [each for each in self._session.view.counters if each.id in ids and each.is_unit]

    def next_to_rout(self) -> Counter | None:
        """After an action of the Rout Phase, this unit still must rout. One that is picked comes first."""
        session = self._session
        if not session.news or session.replaying or session.thinking or session.view.pending:
            return None
        from kakazu_gt.play.combat.rout.routs import owing_a_rout

        return min(
            owing_a_rout(session.view), key=lambda each: (each.id not in self.ids, each.hex), default=None
        )

    def _likeliest(self) -> Iterable[CounterId]:
        if not self.hex:
            return ()
        from kakazu_gt.play.picking import likeliest_counters

        return likeliest_counters(self._session.view, self.hex)

    def _stack(self) -> "Stack | None":
        if not self.picked:
            return None
        from kakazu_gt.rules.stacks.stack import stack_of

        return stack_of(self._session.view, self.ids, self.pace)


def _is_shaken(counter: Counter) -> bool:
    return counter.has(Status.BROKEN, Status.PINNED)


def _has_finished(counter: Counter) -> bool:
    return counter.progress.done


def _unknowns(view: View, hex: Hex | None) -> set[CounterId]:
    here = view.stacks.get(hex, []) if hex else []
    return {each.id for each in here if each.kind is Kind.UNKNOWN}
