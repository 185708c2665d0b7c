"""The two sides of a game, which are also its two nationalities."""

from enum import StrEnum


class Side(StrEnum):
    AMERICAN = "american"
    JAPANESE = "japanese"

    @property
    def enemy(self) -> "Side":
        return Side.JAPANESE if self is Side.AMERICAN else Side.AMERICAN
