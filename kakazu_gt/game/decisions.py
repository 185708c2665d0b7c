"""What a game can be waiting for."""

from dataclasses import dataclass
from typing import NamedTuple

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex

Faces = tuple[int, ...]  # One die, or two with the coloured one first.


class Choice(NamedTuple):
    id: str
    text: str


class Reply(NamedTuple):
    """A reply is the choice that a player made, and any real dice that he gave for the rolls after it."""

    choice: str
    dice: tuple[Faces, ...] = ()


@dataclass(frozen=True)
class Decision:
    """A decision is a question put to one side, whose first choice is the default.

    If it is a roll, the side may also answer with this many real `dice`. The other side is not told what a
    `secret` decision is about. It may name the `hex` or the `counters` that it concerns, for the map to show.
    """

    side: Side
    prompt: str
    choices: tuple[Choice, ...] = ()
    dice: int = 0
    secret: bool = False
    hex: Hex | None = None
    counters: tuple[CounterId, ...] = ()

    @property
    def default(self) -> str | None:
        return self.choices[0].id if self.choices else None
