"""What a scenario's card says of the game's length, and of each side."""

from dataclasses import dataclass, replace
from typing import Any

from kakazu_gt.game.batteries import Battery
from kakazu_gt.game.sides import Side

HIGHEST_ELR, HIGHEST_SAN = 5, 7


@dataclass(frozen=True)
class Ratings:
    """A side's ratings are its ELR, its SAN and its batteries. None marks a figure that is not given."""

    elr: int | None = None
    san: int | None = None
    oba: tuple[Battery, ...] = ()


@dataclass(frozen=True)
class Scenario:
    """A scenario of 0 `turns` has no set length. The field names are a game file's keys."""

    turns: int = 0
    american: Ratings = Ratings()
    japanese: Ratings = Ratings()

    def of(self, side: Side) -> Ratings:
        return self.american if side is Side.AMERICAN else self.japanese

    def rating(self, side: Side, **figures: Any) -> "Scenario":
        """`scenario.rating(side, elr=3)` is the same scenario with that figure changed."""
        change: dict[str, Any] = {side.value: replace(self.of(side), **figures)}
        return replace(self, **change)

    def known_to(self, side: Side) -> "Scenario":
        theirs = self.of(side.enemy).oba
        return self.rating(side.enemy, oba=tuple(each.in_public() for each in theirs)) if theirs else self
