"""Switching a game's settings and house rules on and off."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.narration import report
from kakazu_gt.rules.ruling import Note

# What the log says when each is switched off, and on.
_SETTINGS = {
    "night": ("It is day", "It is night"),
    "alerts": ("Moves no longer pause for hidden positions", "Moves pause for hidden positions"),
    "first_fire": ("Moves no longer pause for First Fire", "Moves pause for First Fire"),
    "real_dice": ("The program rolls the dice", "Each roll waits for real dice"),
    "opponent": ("The player gives up the opponent, and may see and play both sides", ""),
}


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
