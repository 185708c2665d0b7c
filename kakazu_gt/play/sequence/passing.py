"""Ending a phase in a game against the opponent."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Option, Selection
from kakazu_gt.play.sequence.turns import NextPhase, phase_after


@dataclass(frozen=True)
class Pass(NextPhase):
    """A side has no more to do before the phase that it names.

    Only the opponent's pass ends a phase, and only one, so that it has its say in each on the way.
    """

    verb = "pass"

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        return iter(())

    def carry_out(self, game: Game) -> Game:
        if not game.opponent:
            return super().carry_out(game)
        until = self._until() or (phase_after(game).phase if game.turn else None)
        game = replace(game, passed_until=until)
        if game.turn and game.agenda.actor is not game.opponent:
            return game
        return NextPhase(first=self.first).carry_out(game)
