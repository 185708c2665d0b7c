"""Reading the files of resources/counters. Each key there is a field of the type that its file holds."""

from functools import cache
from inspect import get_annotations
from types import GenericAlias, UnionType
from typing import Any

import yaml

from kakazu_gt.game.units import UnitType
from kakazu_gt.reading.paths import RESOURCES

_SHARED = "all"  # the key of the values that a heading's types share
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_FLAGS = {"yes": True, "no": False}


def read_types(file: str, kind: type[UnitType]) -> dict[str, UnitType]:
    """One file's types are read by id, in the order that lists show them."""
    # These are read at every start, and YAML's own nodes are quicker to make than those of `document`.
    root = yaml.compose((RESOURCES / "counters" / file).read_text("utf-8"), _LOADER)
    assert root
    types = {}
    for group, members in root.value:
        entries = {id.value: _values(kind, node) for id, node in members.value}
        shared = entries.pop(_SHARED, {})
        for id, values in entries.items():
            types[id] = kind(id=id, group=group.value, **shared | values)
    return types


@cache
def _fields(kind: Any) -> dict[str, Any]:
    """Each field, inherited or not, has its declared type."""
    return {name: each for base in kind.__mro__ for name, each in get_annotations(base).items()}


def _values(kind: Any, node: yaml.Node) -> dict[str, Any]:
    fields = _fields(kind)
    return {key.value: _value(fields[key.value], value) for key, value in node.value}


def _value(kind: Any, node: yaml.Node) -> Any:
    """A value is read as the type that its field is declared with."""
    if isinstance(kind, UnionType):  # X | None
        kind = kind.__args__[0]
    if kind is bool:
        return _FLAGS[node.value]
    if isinstance(kind, GenericAlias):  # tuple[X, ...]
        return tuple(_value(kind.__args__[0], item) for item in _items(node))
    if isinstance(node, yaml.MappingNode):
        return kind(**_values(kind, node))
    if issubclass(kind, tuple):  # a NamedTuple's first fields, in order
        return kind(*map(_value, _fields(kind).values(), _items(node)))
    return kind(node.value)


def _items(node: yaml.Node) -> list[yaml.Node]:
    """A list is written in brackets, or as words."""
    if isinstance(node, yaml.ScalarNode):
        return [yaml.ScalarNode(node.tag, word) for word in node.value.split()]
    return list(node.value)
