"""What an Original 2 can bring: Heat of Battle (A15), or a new leader (A18)."""

from dataclasses import dataclass

from kakazu_gt.game.events import SumLine
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.narration import report


@dataclass(frozen=True)
class HeatOfBattle(Task):
    """A unit that rolled an Original 2 on a MC or rally rolls again, unless it is exempt (A15.1).

    It `was_broken` if that roll has just rallied it.
    """

    counter: CounterId
    was_broken: bool = False

    def carry_out(self, game: Game) -> Game:
        if self.counter not in game.by_id:
            return game
        return report(game, "to_judge", game.named([self.counter]), what="Heat of Battle", rule="A15.1")


@dataclass(frozen=True)
class CreateLeader(Task):
    """A MMC rolls for a new leader, unless it is Japanese (A18.2).

    The drm for its nationality and morale are found here. `drm` is the sum of any others, such as for the
    odds of a Close Combat, and `modifiers` are their lines. It `was_broken` if it has just Self-Rallied.
    """

    counter: CounterId
    drm: int = 0
    modifiers: tuple[SumLine, ...] = ()
    was_broken: bool = False

    def carry_out(self, game: Game) -> Game:
        if self.counter not in game.by_id:
            return game
        return report(game, "to_judge", game.named([self.counter]), what="Leader creation", rule="A18.2")
