"""What an action changed in the text of a position, and putting that change back or making it again.

A change names a key (`turn`) or a row of a list (`units.4`), so it needs to know nothing of what they mean.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from kakazu_gt.reading.document import Node


@dataclass(frozen=True)
class PositionText:
    """A file has a position as keys with one value each, and lists with an item to a line."""

    head: Mapping[str, object]
    lists: Mapping[str, list[str]]


def differences(before: PositionText, after: PositionText) -> tuple[dict[str, object], dict[str, object]]:
    """The differences are the keys and rows that only the first has, and those that only the second has."""
    was, now = dict[str, object](), dict[str, object]()
    for key in {**before.head, **after.head}:
        if before.head.get(key) != after.head.get(key):
            was[key], now[key] = before.head.get(key), after.head.get(key)
    for key in {**before.lists, **after.lists}:
        old, new = before.lists.get(key, []), after.lists.get(key, [])
        if old != new:
            kept = _kept(old, new)
            was |= {f"{key}.{row}": item for row, item in enumerate(old, 1) if item not in kept}
            now |= {f"{key}.{row}": item for row, item in enumerate(new, 1) if item not in kept}
    return was, now


def _kept(old: list[str], new: list[str]) -> set[str]:
    """An item is kept if it is in both lists, and has not changed places."""
    shared = set(old) & set(new)
    in_order = [item for item in old if item in shared] == [item for item in new if item in shared]
    return shared if in_order else set()


class Draft:
    """A draft is a position as it was read, which can be changed before a game is made of it."""

    def __init__(self, root: Node) -> None:
        self._root = root
        self._values = {key.text().lower(): value for key, value in root.pairs()}

    def swap(self, out: Node, into: Node) -> None:
        """The keys and rows of `out` are taken away, and those of `into` are put in."""
        for name, _ in reversed(out.pairs()):
            key, _dot, row = name.text().partition(".")
            if row:
                items = self.items(key)
                self._set_items(key, items[: int(row) - 1] + items[int(row) :])
            else:
                self._values.pop(key, None)
        for name, value in into.pairs():
            key, _dot, row = name.text().partition(".")
            if row:
                items = self.items(key)
                self._set_items(key, [*items[: int(row) - 1], value, *items[int(row) - 1 :]])
            else:
                self._values[key] = value

    def without(self, *keys: str) -> Node:
        pairs = [
            (Node(value.source, value.lines, key), value)
            for key, value in self._values.items()
            if key not in keys
        ]
        return self._root._replace(pairs_value=pairs)

    def items(self, key: str) -> list[Node]:
        return self._values[key].items() if key in self._values else []

    def _set_items(self, key: str, items: list[Node]) -> None:
        self._values[key] = Node(self._root.source, self._root.lines, list_value=items)
