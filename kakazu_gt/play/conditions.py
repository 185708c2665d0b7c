"""The settings of a game, the figures on its status card, and a player's own rolls."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.card import PERIODS
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.casualties import credited
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.reading.document import MOST_TALLY
from kakazu_gt.rules.combat.snipers import wakes
from kakazu_gt.rules.ruling import Note

# What the log says when each is switched off, and on.
_SETTINGS = {
    "night": ("It is day", "It is night"),
    "alerts": ("Moves no longer pause for hidden positions", "Moves pause for hidden positions"),
    "first_fire": ("Moves no longer pause for First Fire", "Moves pause for First Fire"),
    "real_dice": ("The program rolls the dice", "Each roll waits for real dice"),
    "opponent": ("The player gives up the opponent, and may see and play both sides", ""),
}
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
class Switch(Action):
    """`night`, `alerts`, `first_fire`, `real_dice` or a house rule is switched on or off.

    The `opponent` can only be given up.
    """

    verb = "switch"
    role = Role.GAME

    setting: str
    on: bool = True

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        for setting, words in _SETTINGS.items():
            on = not getattr(view, setting)
            yield Option(cls(setting, on), words[on])

    def refusal(self, view: View) -> Note | None:
        setting = self._setting()
        if setting == "opponent" and (self.on or not view.opponent):
            raise BadInput("The opponent comes with a scenario, and can only be given up.")
        if view.opponent and (setting, self.on) in (("alerts", True), ("first_fire", False)):
            raise BadInput("The opponent decides for itself when to fire.")
        return None

    def carry_out(self, game: Game) -> Game:
        setting = self._setting()
        change: dict[str, Any] = {setting: self.on}
        if setting == "opponent":
            change = {"opponent": None, "passed_until": None}
        if setting in _SETTINGS:
            return report(replace(game, **change), "setting", words=_SETTINGS[setting][self.on])
        game = replace(game, house=replace(game.house, **change))
        in_force = ", ".join(words for name, words in SWITCHES.items() if getattr(game.house, name))
        return report(game, "house_rules", rules=in_force or "none")

    def _setting(self) -> str:
        return choose("setting", self.setting, {name: name for name in (*_SETTINGS, *SWITCHES)})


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
            game = credited(game, side, self.by)
            return report(game, "card", figure=_FIGURES[figure], value=game.card.cvp_seen(side))
        change: dict[str, Any] = {figure: max(0, getattr(game.card, figure) + self.by)}
        secret = Side.JAPANESE if figure == "heroes_used" else None
        game = replace(game, card=replace(game.card, **change))
        return report(game, "card", secret=secret, figure=_FIGURES[figure], value=change[figure])

    def _figure(self) -> str:
        return choose("figure", self.figure, {name: name for name in _FIGURES})


@dataclass(frozen=True)
class Roll(Action):
    """The player rolls one die or two, for whatever he is resolving himself."""

    verb = "roll"
    role = Role.GAME

    count: int = 2

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        yield Option(cls(2), "Roll two dice")
        yield Option(cls(1), "Roll one die")

    def refusal(self, view: View) -> Note | None:
        if self.count not in (1, 2):
            raise BadInput(f"A roll is of 1 die or 2, not {self.count}.")
        return None

    def carry_out(self, game: Game) -> Game:
        rolled, faces = roll(game, "Your roll", self.count, side=game.agenda.actor)
        kind = "real_roll" if rolled.rolls == game.rolls else "roll"
        return snipers_prompted(report(rolled, kind, dice=faces), faces)


def snipers_prompted(game: Game, faces: Faces) -> Game:
    """The log points out a DR that matches a SAN, if it could be a To Hit, MC, TC or IFT one (A14.1)."""
    for side in Side:
        if wakes(game, side, faces):
            game = report(game, "sniper", side=side, enemy=side.enemy)
    return game
