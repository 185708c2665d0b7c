"""Setting a side's ELR and SAN."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.scenario import HIGHEST_ELR, HIGHEST_SAN
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Blank, Option, Role, Selection, Wanted
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.morale import USUAL_ELR
from kakazu_gt.rules.ruling import Note

_HIGHEST = {"elr": HIGHEST_ELR, "san": HIGHEST_SAN}


@dataclass(frozen=True)
class SetRating(Action):
    """A side's `elr` or `san` is set. A SAN under 2 means no Sniper."""

    verb = "rate"
    role = Role.GAME

    rating: str
    side: Side
    value: int

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for rating, most in _HIGHEST.items():
            for side in Side:
                name, given = f"{side.capitalize()} {rating.upper()}", getattr(view.scenario.of(side), rating)
                usual = USUAL_ELR[side] if rating == "elr" else 0
                action = cls(rating, side, usual if given is None else given)
                yield Option(action, f"Set the {name}", Blank("value", Wanted.NUMBER, name, most=most))

    def refusal(self, view: View) -> Note | None:
        rating = self._rating()
        if not 0 <= self.value <= _HIGHEST[rating]:
            raise BadInput(f"The {rating.upper()} is from 0 to {_HIGHEST[rating]}, not {self.value}.")
        return None

    def carry_out(self, game: Game) -> Game:
        rating = self._rating()
        game = replace(game, scenario=game.scenario.with_side(self.side, **{rating: self.value}))
        return report(game, "card", figure=f"{self.side.capitalize()} {rating.upper()}", value=self.value)

    def _rating(self) -> str:
        return choose("rating", self.rating, {name: name for name in _HIGHEST})
