"""A roll that a player makes for something that he resolves himself."""

from collections.abc import Iterator
from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.snipers import wakes
from kakazu_gt.rules.ruling import Note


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
