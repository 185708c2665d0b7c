"""What a game can be waiting for."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex

Faces = Annotated[tuple[int, ...], "dice"]  # One die, or two with the coloured one first.


class Choice(NamedTuple):
    id: str
    text: str


class Reply(NamedTuple):
    """A reply is the choice that a player made, and any real dice that he gave for the rolls after it."""

    choice: str
    dice: tuple[Faces, ...] = ()


class Opening(NamedTuple):
    """An opening is a chance of Defensive First Fire at `movers` who have just spent `mf` in a Location.

    FFNAM does not apply to them if they are `careful`. `shots` names one firer from each Location, for each
    shot that it has had. If the MF brought them into the hex, they `came_from` another. `rounds`
    has the id of a heavier weapon for each shot that it has had.
    """

    movers: tuple[CounterId, ...]
    at: Location
    mf: int = 1
    careful: bool = False
    shots: tuple[CounterId, ...] = ()
    came_from: Hex | None = None
    rounds: tuple[str, ...] = ()


@dataclass(frozen=True)
class Decision:
    """A decision is a question put to one side, whose first choice is the default.

    If it is a roll, the side may also answer with this many real `dice`. The other side is not told what a
    `secret` decision is about. It may name the `hex` or the `counters` that it concerns, for the map to show.
    Only the side itself is shown the `private` choices. If there is an `opening`, an attack answers it too.
    """

    side: Side
    prompt: str
    choices: tuple[Choice, ...] = ()
    dice: int = 0
    secret: bool = False
    hex: Hex | None = None
    counters: tuple[CounterId, ...] = ()
    private: tuple[str, ...] = ()
    opening: Opening | None = None

    @property
    def default(self) -> str | None:
        return self.choices[0].id if self.choices else None
