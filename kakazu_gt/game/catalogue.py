"""The types of counter that ship with the program, and finding one by name."""

from functools import cache

from kakazu_gt.errors import BadInput, choose, quoted
from kakazu_gt.game.equipment import GunType, MarkerType, WeaponType
from kakazu_gt.game.sides import Side
from kakazu_gt.game.type_files import read_types
from kakazu_gt.game.units import CUSTOM, InfantryType, UnitType, VehicleType
from kakazu_gt.hexgrid.grid import plain


@cache
def unit_types() -> dict[str, UnitType]:
    """These types can be picked for a ruling on movement."""
    return (
        read_types("generic-infantry.yaml", InfantryType)
        | read_types("vehicles.yaml", VehicleType)
        | read_types("infantry.yaml", InfantryType)
    )


@cache
def counter_types() -> dict[str, UnitType]:
    """These types can be in a game. A custom vehicle's values could not be saved."""
    return (
        {id: type for id, type in unit_types().items() if id != CUSTOM}
        | read_types("leaders.yaml", InfantryType)
        | read_types("weapons.yaml", WeaponType)
        | read_types("guns.yaml", GunType)
        | read_types("markers.yaml", MarkerType)
        | read_types("dummies.yaml", InfantryType)
    )


def dummy_type() -> UnitType:
    return counter_types()["dummy"]


def counter_type(name: str, side: Side | None = None) -> UnitType:
    """`side` narrows a strength that both sides' counters have."""
    return counter_types().get(name) or _named(name, counter_types(), "counter", side)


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
    """Infantry is found by a printed strength such as 4-4-7, 447 or 9-1."""
    digits = plain(name).replace("-", "")
    ids = [
        id
        for id, type in types.items()
        if isinstance(type, InfantryType) and type.strength and type.strength.replace("-", "") == digits
    ]
    own = [id for id in ids if side and types[id].nationality is side]
    return own or ids
