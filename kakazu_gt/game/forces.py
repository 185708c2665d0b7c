"""Troops that are not yet on the map, and the tray in which they wait."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.equipment import MarkerType, WeaponType
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import InfantryType, UnitType, VehicleType

MOST_IN_A_FORCE = 500


@dataclass(frozen=True)
class Troops:
    """Troops are one line of a force. Each of them has the whole `load`: its weapons, or its Passengers."""

    type: UnitType
    number: int = 1
    load: tuple["Troops", ...] = ()

    @property
    def one(self) -> "Troops":
        return replace(self, number=1)


Force = tuple[Troops, ...]


@dataclass(frozen=True)
class Tray:
    """A tray holds what a side has still to set up. It is that side's secret.

    Each `group` of a scenario has a tray of its own, and there is one more for all other troops.
    """

    side: Side
    troops: Force
    group: str = ""


def size_of(force: Iterable[Troops]) -> int:
    """Every counter counts, whether or not it is carried."""
    return sum(each.number * (1 + size_of(each.load)) for each in force)


def one_by_one(force: Iterable[Troops]) -> list[Troops]:
    return [each.one for each in force for _ in range(each.number)]


def types_in(force: Iterable[Troops]) -> list[UnitType]:
    """The list has a type for each counter, those that are carried included."""
    return [type for each in one_by_one(force) for type in (each.type, *types_in(each.load))]


def merged(force: Iterable[Troops]) -> Force:
    """Like troops become one line, where the first of them stood."""
    numbers: dict[Troops, int] = {}
    for each in force:
        numbers[each.one] = numbers.get(each.one, 0) + each.number
    return tuple(replace(one, number=number) for one, number in numbers.items())


def without(force: Iterable[Troops], taken: Iterable[Troops]) -> Force:
    numbers = {each.one: each.number for each in merged(force)}
    for each in taken:
        if numbers.get(each.one, 0) < each.number:
            raise BadInput(f"The tray does not hold {force_words([each])}.")
        numbers[each.one] -= each.number
    return tuple(replace(one, number=number) for one, number in numbers.items() if number)


def is_carrier(type: UnitType) -> bool:
    return isinstance(type, VehicleType) and type.capacity > 0


def floats(type: UnitType) -> bool:
    """Landing craft and amphibians float."""
    return isinstance(type, VehicleType) and (is_carrier(type) or type.water_mp > 0)


def can_hold(type: UnitType, load: UnitType) -> bool:
    """Infantry holds weapons, and a craft holds Passengers."""
    if is_carrier(type):
        return not (is_carrier(load) or isinstance(load, MarkerType))
    return isinstance(type, InfantryType) and isinstance(load, WeaponType)


def check_force(force: Sequence[Troops]) -> None:
    for each in force:
        if each.number < 1:
            raise BadInput(f"The number of {each.type.name} counters must be 1 or more.")
        for held in each.load:
            if not can_hold(each.type, held.type):
                raise BadInput(f"{type_words(each.type)} cannot carry {type_words(held.type)}.")
        check_force(each.load)
    if size_of(force) > MOST_IN_A_FORCE:
        raise BadInput(f"A force has {MOST_IN_A_FORCE} counters at most.")


def type_words(type: UnitType) -> str:
    return type.label if isinstance(type, InfantryType) else type.name


def force_words(force: Iterable[Troops]) -> str:
    """The words read '6 × LCV (4-5-8 Rifle squad, MMG)', which can be typed in again."""
    lines = []
    for each in force:
        words = type_words(each.type)
        if each.number > 1:
            words = f"{each.number} × {words}"
        lines.append(f"{words} ({force_words(each.load)})" if each.load else words)
    return ", ".join(lines)
