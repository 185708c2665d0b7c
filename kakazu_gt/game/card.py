"""The figures that are kept beside the map."""

from dataclasses import dataclass

from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex

PERIODS = 4


@dataclass(frozen=True)
class Card:
    """`period` is the Assault Period, or 0 in a scenario. A side's `cvp` are those that it has earned.

    `heroes` is the allowance of T-H Heroes, fixed as play begins. The field names are a game file's keys.
    """

    period: int = 0
    japanese_san: int = 4
    american_san_lost: int = 0
    japanese_san_lost: int = 0
    heroes: int = 0
    heroes_used: int = 0
    american_cvp: int = 0
    japanese_cvp: int = 0
    observers: tuple[Hex, ...] = ()

    def san_lost(self, side: Side) -> int:
        return self.american_san_lost if side is Side.AMERICAN else self.japanese_san_lost
