"""A cache for answers that hold while the position stays the same."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Generic, TypeVar

from kakazu_gt.game.situation import Situation

Answer = TypeVar("Answer")
Position = TypeVar("Position", bound=Situation)


class _ByIdentity(Generic[Position]):
    """A position is known by its identity, since hashing it would cost as much as most answers."""

    def __init__(self, view: Position) -> None:
        self.view = view

    def __hash__(self) -> int:
        return id(self.view)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.view is self.view


def per_position(question: Callable[[Position], Answer]) -> Callable[[Position], Answer]:
    """The answers for the last two positions are shared by all who ask, so nobody may change one."""

    @lru_cache(maxsize=2)
    def kept(position: _ByIdentity[Position]) -> Answer:
        return question(position.view)

    @wraps(question)
    def asked(view: Position) -> Answer:
        return kept(_ByIdentity(view))

    return asked
