"""A cache for Qt's paths and fonts, which change as they are painted and so cannot be shared by threads."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from threading import get_ident
from typing import TypeVar

T = TypeVar("T")

_MOST = 1024  # The name of every hex of KR fits. An outline is about 9 kB.


def kept_per_thread(make: Callable[..., T]) -> Callable[..., T]:
    @lru_cache(_MOST)
    def kept(thread: int, *given: Hashable) -> T:
        return make(*given)

    @wraps(make)
    def asked(*given: Hashable) -> T:
        return kept(get_ident(), *given)

    return asked
