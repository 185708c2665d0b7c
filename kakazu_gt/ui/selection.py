"""The counters that the player has picked, all in one hex."""

from collections.abc import Iterable

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import Pace
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.stacks.stack import stack_of
from kakazu_gt.ui.session import Session

Ids = tuple[CounterId, ...]


class Selection:
    """`picked` and `here` are as the view shows them. `pace` is any Assault Movement or Low Crawl."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.hex: Hex | None = None
        self.pace: Pace | None = None
        self._view = session.view
        self.pick(())

    @property
    def here(self) -> list[Counter]:
        return self._session.view.stacks.get(self.hex, []) if self.hex else []

    @property
    def ids(self) -> Ids:
        return tuple(each.id for each in self.picked)

    def go_to(self, hex: Hex | None) -> None:
        """This picks what is likeliest to be moved: a stack that can, else any unit, else the top counter."""
        self.hex, self.pace = hex, None
        groups: dict[object, Ids] = {}
        for each in self.here:
            ready = each.status & {Status.BROKEN, Status.PINNED, Status.TI, Status.FIRED}, each.progress.done
            key = (each.side, each.location, each.aboard, ready) if each.is_infantry else each.id
            groups[key] = (*groups.get(key, ()), each.id)
        likeliest = max(reversed(groups.values()), key=self._appeal, default=None)
        self.pick(likeliest or ())

    def pick(self, ids: Iterable[CounterId]) -> None:
        wanted = set(ids)
        self.picked = [each for each in self.here if each.id in wanted]
        self.stack = stack_of(self._session.view, self.ids, self.pace) if self.picked else None

    def follow(self) -> None:
        """The same counters stay picked, wherever they now are. Nothing takes the place of one that left."""
        before, view = self._view, self._session.view
        self._view, was_beached = view, any(each.is_beached for each in self.picked)
        ids = set(self.ids)
        if (unknowns := _unknowns(before, self.hex)) != _unknowns(view, self.hex):
            ids -= unknowns  # A “?” is numbered by its place in the hex, so its id may now be another's.
        remaining = [each for each in view.counters if each.id in ids]
        if remaining:
            self.hex = remaining[0].hex
        self.pick(ids)
        just_beached = any(each.is_beached for each in remaining) and not was_beached
        if remaining and (just_beached or view.phase is not before.phase):  # Others may be next to move.
            self.go_to(self.hex)

    def _appeal(self, ids: Ids) -> tuple[bool, ...]:
        stack = stack_of(self._session.view, ids, None)
        first = stack.first
        return (
            not stack.refusal,
            first.is_unit,
            not stack.moved_by_opponent,
            first.is_carrier,
            first.kind is Kind.GUN,
        )


def _unknowns(view: View, hex: Hex | None) -> set[CounterId]:
    here = view.stacks.get(hex, []) if hex else []
    return {each.id for each in here if each.kind is Kind.UNKNOWN}
