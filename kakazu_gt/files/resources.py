"""Reading the unit types and special-rule summaries that ship with the program."""

from functools import cache
from typing import Any

from kakazu_gt.errors import BadInput, choose, quoted
from kakazu_gt.files.document import Node, read_shipped
from kakazu_gt.files.paths import RESOURCES
from kakazu_gt.game.counters import Kind, Side, ThingType
from kakazu_gt.game.units import (
    CUSTOM,
    Drive,
    GroundPressure,
    Inexperience,
    InfantryType,
    Size,
    UnitType,
    VehicleType,
)
from kakazu_gt.hexgrid.grid import plain
from kakazu_gt.rules.special import SpecialRule

_CHOICES = {
    "size": Size,
    "inexperience": Inexperience,
    "drive": Drive,
    "kind": Kind,
    "ground_pressure": GroundPressure,
}
_NUMBERS = ("mp", "water_mp", "aground_drm", "smoke", "value", "height", "vp", "pp", "capacity")
_FLAGS = ("armored", "closed_top", "waterproofed", "heavy", "unreliable", "ramp")
_LISTS = ("special_rules", "underlined")


@cache
def unit_types() -> dict[str, UnitType]:
    """Those that can be picked for a ruling on movement."""
    return _types("units.yaml")


@cache
def counter_types() -> dict[str, UnitType]:
    """Those that can be in a game. A custom vehicle's values could not be saved."""
    return {id: type for id, type in (unit_types() | _types("counters.yaml")).items() if id != CUSTOM}


def counter_type(name: str, side: Side | None = None) -> UnitType:
    """`side` narrows a strength that both sides' counters have."""
    return counter_types().get(name) or _named(name, counter_types(), "counter", side)


def _types(file: str) -> dict[str, UnitType]:
    types: dict[str, UnitType] = {}
    for group, members in read_shipped(RESOURCES / file).pairs():
        for id, node in members.pairs():
            values = {key.text(): _value(key.text(), value) for key, value in node.pairs()}
            kind = VehicleType if "drive" in values else ThingType if "kind" in values else InfantryType
            types[id.text()] = kind(id=id.text(), group=group.text(), **values)
    return types


def unit_type(name: str) -> UnitType:
    return _named(name, unit_types(), "unit")


def _named(name: str, types: dict[str, UnitType], what: str, side: Side | None = None) -> UnitType:
    fitting = _of_strength(name, types, side)
    if len(fitting) > 1:
        raise BadInput(f"Several types are {name}. Choose from: {', '.join(fitting)}.", name)
    if fitting:
        return types[fitting[0]]
    try:
        return choose(f"{what} type", name, types)
    except BadInput as error:
        if "Did you mean" in str(error):
            raise
        named = [
            id for id, type in types.items() if name.casefold() in f"{type.name} {type.group}".casefold()
        ]
        guess = f" Did you mean {named[0]}?" if name and named else ""
        raise BadInput(
            f"Unknown {what} type {quoted(name)}.{guess} `kakazu-gt units` lists them.", name
        ) from None


def _of_strength(name: str, types: dict[str, UnitType], side: Side | None) -> list[str]:
    """This gives the ids of the Infantry that is printed with a strength such as 4-4-7, 447 or 9-1."""
    digits = plain(name).replace("-", "")
    ids = [
        id
        for id, type in types.items()
        if isinstance(type, InfantryType) and type.strength and type.strength.replace("-", "") == digits
    ]
    own = [id for id in ids if side and types[id].group.startswith("Japanese") == (side is Side.JAPANESE)]
    return own or ids


@cache
def special_rules() -> dict[str, SpecialRule]:
    return {
        id.text(): SpecialRule(id.text(), **{key.text(): value.text() for key, value in node.pairs()})
        for id, node in read_shipped(RESOURCES / "special_rules.yaml").pairs()
    }


def _value(key: str, node: Node) -> Any:
    if key in _CHOICES:
        return _CHOICES[key](node.text())
    if key in _NUMBERS:
        return node.number(0, 99)
    if key in _FLAGS:
        return node.flag()
    if key in _LISTS:
        return tuple(node.text().split())
    if key == "recalled":
        return f"This vehicle's {node.text()}: recalled, not checked against its counter."
    return node.text()
