"""The counters that the player has picked, all in one hex."""

from collections.abc import Iterable

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.equipment import Kind
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.stacks.stack import Stack
from kakazu_gt.ui.session import Session


class Hand:
    """`picked` and `here` are as the view shows them."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.hex: Hex | None = None
        self.carefully = False
        self._game = session.game
        self.pick(())

    @property
    def here(self) -> list[Counter]:
        return self._session.view.stacks.get(self.hex, []) if self.hex else []

    @property
    def ids(self) -> list[int]:
        return [each.id for each in self.picked]

    def go_to(self, hex: Hex | None) -> None:
        """Pick what is likeliest to be moved: a stack that can, else any unit, else the top counter."""
        self.hex, self.carefully = hex, False
        groups: dict[object, list[int]] = {}
        for each in self.here:
            ready = each.status & {Status.BROKEN, Status.PINNED, Status.TI, Status.FIRED}, each.progress.done
            groups.setdefault(
                (each.side, each.location, each.boat, ready) if each.is_infantry else each.id, []
            ).append(each.id)
        self.pick(max(groups.values(), key=self._appeal, default=()))

    def pick(self, ids: Iterable[int]) -> None:
        wanted = set(ids)
        self.picked = [each for each in self.here if each.id in wanted]
        self.stack = self._stack(self.ids) if self.picked else None

    def follow(self) -> None:
        """The game has changed: keep hold of the same counters, wherever they now are."""
        before, game, ids = self._game, self._session.game, self.ids
        self._game = game
        shown = [each for each in self._session.view.counters if each.id in ids]
        lasting = len(game.counters) == len(before.counters) or (
            len(game.counters) > len(before.counters) and not any(each.is_marker for each in self.picked)
        )
        if shown and lasting and len({each.hex for each in shown}) == 1 and game.phase is before.phase:
            self.hex = shown[0].hex
            self.pick(ids)
            if self.stack and self.stack.refusal and shown[0].is_beached:  # Its Passengers are next.
                self.go_to(self.hex)
        else:
            self.go_to(self.hex)

    def _stack(self, ids: list[int]) -> Stack:
        return Stack(self._session.game, ids, self.carefully, self._session.side)

    def _appeal(self, ids: list[int]) -> tuple[object, ...]:
        stack = self._stack(ids)
        first = stack.first
        return (
            not stack.refusal,
            first.is_unit,
            not stack.moved_by_opponent,
            first.is_carrier,
            first.kind is Kind.GUN,
            ids[0],
        )
