"""The figures that are kept beside the map: the Assault Period, SAN, heroes and Casualty VP."""

from dataclasses import dataclass, replace

from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex

PERIODS = 4


@dataclass(frozen=True)
class Card:
    """`period` is the Assault Period, or 0 in a scenario. A side's `cvp` are those that it has earned.

    Of those, the `cvp_unseen` are for losses that it did not see, and are left out of its view.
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
    american_cvp_unseen: int = 0
    japanese_cvp_unseen: int = 0
    observers: tuple[Hex, ...] = ()

    def cvp(self, side: Side) -> int:
        return self.american_cvp if side is Side.AMERICAN else self.japanese_cvp

    def cvp_unseen(self, side: Side) -> int:
        return self.american_cvp_unseen if side is Side.AMERICAN else self.japanese_cvp_unseen

    def with_cvp(self, side: Side, seen: int, unseen: int) -> "Card":
        if side is Side.AMERICAN:
            return replace(self, american_cvp=seen + unseen, american_cvp_unseen=unseen)
        return replace(self, japanese_cvp=seen + unseen, japanese_cvp_unseen=unseen)

    def cvp_seen(self, side: Side) -> int:
        return max(0, self.cvp(side) - self.cvp_unseen(side))

    def known_to(self, side: Side) -> "Card":
        card = self.with_cvp(side, self.cvp_seen(side), 0)
        return (
            replace(card, observers=()) if side is Side.JAPANESE else replace(card, heroes=0, heroes_used=0)
        )

    def san_lost(self, side: Side) -> int:
        return self.american_san_lost if side is Side.AMERICAN else self.japanese_san_lost
