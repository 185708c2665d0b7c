"""Eliminating, withdrawing or capturing counters by hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kakazu_gt.board import Terrain
from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.play.action import CounterAction, Option, Role, Selection
from kakazu_gt.play.casualties import captured, eliminated_leaving_weapons, lost
from kakazu_gt.play.counter_lists import distinct, with_passengers
from kakazu_gt.play.narration import report
from kakazu_gt.rules.ruling import Note


@dataclass(frozen=True)
class Eliminate(CounterAction):
    """An eliminated unit leaves its weapons (A4.431).

    A craft in deep water sinks with all aboard (G12.69).
    """

    verb = "eliminate"
    role = Role.BOOKKEEPING

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if selection.counters:
            in_action = view.turn and any(each.is_unit for each in selection.counters)
            yield Option(cls(selection.ids), "Eliminate" if in_action else "Remove")

    def carry_out(self, game: Game) -> Game:
        if not game.turn:
            return Withdraw(self.counters).carry_out(game)
        named = _as_seen(game, game.named(self.counters))
        sunk = [each for each in named if game.board.has(each.hex, Terrain.DEEP_OCEAN)]
        gone = distinct([*named, *with_passengers(game, sunk)])
        game = eliminated_leaving_weapons(game, gone)
        return report(game, "eliminated" if any(each.is_unit for each in gone) else "removed", gone)


@dataclass(frozen=True)
class Withdraw(CounterAction):
    """Counters leave the map with their weapons and Passengers, for no VP unless it is `scored` (A2.6)."""

    verb = "withdraw"
    role = Role.BOOKKEEPING

    scored: bool = False

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if selection.counters and view.turn:
            yield Option(cls(selection.ids), "Take off the map, for no VP")

    def carry_out(self, game: Game) -> Game:
        named = _as_seen(game, game.named(self.counters))
        gone = with_passengers(game, named)
        if self.scored:
            return lost(game, "leaves_the_fight", gone)
        return report(game.without(*gone), "removed", gone)


def _as_seen(game: Game, counters: Sequence[Counter]) -> list[Counter]:
    """A carried weapon is out of the enemy's sight whenever its bearer is."""
    bearers = [game.bearer_of(each) for each in counters]
    return [
        each.marked(Status.HIDDEN) if bearer and bearer.is_secret else each
        for each, bearer in zip(counters, bearers, strict=True)
    ]


@dataclass(frozen=True)
class Capture(CounterAction):
    """A vehicle or Gun changes hands. Taking one back undoes the Casualty VP (A26.222)."""

    verb = "capture"
    role = Role.BOOKKEEPING

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if selection.counters:
            yield Option(cls(selection.ids), "Captured by the other side")

    def refusal(self, view: View) -> Note | None:
        for each in view.named(self.counters):
            if Status.CAPTURED not in each.statuses or each.aboard or each.is_carrier:
                raise BadInput(f"{each.title} cannot be captured.")
        return None

    def carry_out(self, game: Game) -> Game:
        for prize in game.named(self.counters):
            game, taken = captured(game, prize)
            game = report(game.changed(taken), "captured", prize=taken, at=taken.hex, side=taken.side)
        return game
