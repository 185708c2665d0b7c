"""Defensive First Fire: the pause in a move, and the shots that are made in it (A8.1)."""

from dataclasses import dataclass

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task


@dataclass(frozen=True)
class DrawFire(Task):
    """These units have just spent `mf` in their Location, and so are open to Defensive First Fire (A8.12).

    It comes after whatever the MF paid for. FFNAM does not apply if they are `careful`.
    """

    counters: tuple[CounterId, ...]
    mf: int = 1
    careful: bool = False

    def carry_out(self, game: Game) -> Game:
        return game
