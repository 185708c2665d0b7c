"""Letting hidden positions open fire, for the solo player who has not looked at them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import location_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View, masked
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.decisions import ask
from kakazu_gt.play.movement.move_tasks import PartOfMove, move_stopped
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.defensive.hidden_firers import nearest_hidden_shot, position_of
from kakazu_gt.rules.ruling import Note

_CHOICES = (Choice("hold", "Hold fire"), Choice("fire", "Reveal it"))


@dataclass(frozen=True)
class OfferHiddenFire(PartOfMove):
    """The defender may reveal, one by one, the hidden positions of these `firers`.

    Any that fires stops the move.
    """

    firers: tuple[CounterId, ...]
    another: bool = False

    def carry_out(self, game: Game) -> Game:
        if not (mover := next((game.by_id[id] for id in self.counters if id in game.by_id), None)):
            return game
        where = location_words(game.board, masked(game, mover.location, Side.JAPANESE))
        prompt = f"{'Another' if self.another else 'A'} hidden position can fire on {where}"
        game, choice = ask(game, Decision(Side.JAPANESE, prompt, _CHOICES, hex=mover.hex))
        if choice == "hold":
            return game
        first, *others = self.firers
        game = move_stopped(_open_fire(game, game.by_id[first]), self.counters)
        return game.then(replace(self, firers=tuple(others), another=True)) if others else game


@dataclass(frozen=True)
class FireNearestHidden(Action):
    """The hidden position with the nearest American target is revealed, whether or not that has moved."""

    verb = "hidden_fire"
    role = Role.GAME

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn and view.alerts:
            yield Option(cls(), "Let the hidden defence fire")

    def refusal(self, view: View) -> Note | None:
        return None if view.turn else Note("Nothing fires before play begins", "A3")

    def carry_out(self, game: Game) -> Game:
        if not (shot := nearest_hidden_shot(game)):
            return report(game, "no_hidden_fire")
        firer, target = shot
        return _open_fire(report(game, "hidden_fire", at=target), firer)


def _open_fire(game: Game, firer: Counter) -> Game:
    """All in its position come onto the map, with their cave or shelter but no other Fortification."""
    shown = [each.revealed() for each in position_of(game, firer)]
    return report(game.changed(*shown), "opens_fire", shown)
