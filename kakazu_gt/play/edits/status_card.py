"""Changing the figures on the status card, and a side's ELR and SAN."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.card import PERIODS
from kakazu_gt.game.scenario import HIGHEST_ELR, HIGHEST_SAN
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Blank, Option, Role, Selection, Wanted
from kakazu_gt.play.casualties import cvp_credited
from kakazu_gt.play.narration import report
from kakazu_gt.reading.document import MOST_TALLY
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


_FIGURES = {
    "period": "Assault Period",
    "japanese_san": "The scenario's Japanese SAN",
    "american_san_lost": "American SAN lost to Sniper Checks",
    "japanese_san_lost": "Japanese SAN lost to Sniper Checks",
    "heroes_used": "T-H Heroes used",
    "american_cvp": "American Casualty VP",
    "japanese_cvp": "Japanese Casualty VP",
}
_EARNED_BY = {"american_cvp": Side.AMERICAN, "japanese_cvp": Side.JAPANESE}


@dataclass(frozen=True)
class AdjustCard(Action):
    """One of the figures on the status card goes up or down."""

    verb = "adjust"
    role = Role.GAME

    figure: str
    by: int = 1

    def refusal(self, view: View) -> Note | None:
        figure = self._figure()
        if figure == "heroes_used" and view.viewer is Side.AMERICAN:
            raise BadInput("The T-H Heroes are the secret of the Japanese.")
        if figure == "period" and view.card.period + self.by > PERIODS:
            raise BadInput(f"The campaign has {PERIODS} Assault Periods (GT6).")
        if getattr(view.card, figure) + self.by > MOST_TALLY:
            raise BadInput(f"A figure on the card is {MOST_TALLY:,} at most.")
        return None

    def carry_out(self, game: Game) -> Game:
        figure = self._figure()
        if side := _EARNED_BY.get(figure):
            game = cvp_credited(game, side, self.by)
            return report(game, "card", figure=_FIGURES[figure], value=game.card.cvp_seen(side))
        change: dict[str, Any] = {figure: max(0, getattr(game.card, figure) + self.by)}
        secret = Side.JAPANESE if figure == "heroes_used" else None
        game = replace(game, card=replace(game.card, **change))
        return report(game, "card", secret=secret, figure=_FIGURES[figure], value=change[figure])

    def _figure(self) -> str:
        return choose("figure", self.figure, {name: name for name in _FIGURES})
