"""The unit, and the house rules, that a command's flags describe."""

from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import TypeVar

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.catalogue import unit_type
from kakazu_gt.game.house_rules import SWITCHES
from kakazu_gt.game.movers import Infantry, Pace, Vehicle
from kakazu_gt.game.units import Drive, GroundPressure, Inexperience, InfantryType, VehicleType
from kakazu_gt.game.view import View
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.stacks.stack import imagined

E = TypeVar("E", bound=StrEnum)

_INFANTRY = ("leader", "inexperienced", "wounded", "cx", "portage", "assault", "advance")
_BUILD = ("drive", "mp", "ground_pressure", "armored", "closed_top", "waterproofed")
_VEHICLE = ("buttoned_up", "in_motion", *_BUILD)


def referee_of(view: View, arguments: Namespace, off_map: bool = False) -> Referee:
    switches = {choose("house rule", name, {key: key for key in SWITCHES}): True for name in arguments.option}
    type = unit_type(arguments.unit)
    if flag := _given(arguments, _INFANTRY if isinstance(type, VehicleType) else _VEHICLE):
        raise BadInput(f"{flag} does not apply to the unit type {type.id}.")
    view = replace(view, house=replace(view.house, **switches))
    if isinstance(type, VehicleType):
        return imagined(view, _vehicle(type, arguments), off_map)
    assert isinstance(type, InfantryType)
    return imagined(view, _infantry(type, arguments), off_map)


def refuse_unit_flags(arguments: Namespace) -> None:
    if flag := _given(arguments, ("option", "night", *_INFANTRY, *_VEHICLE)):
        raise BadInput(f"{flag} needs --unit.")


def _infantry(type: InfantryType, arguments: Namespace) -> Infantry:
    return Infantry(
        type,
        pace=Pace.ADVANCE if arguments.advance else Pace.ASSAULT if arguments.assault else Pace.NORMAL,
        inexperience=_member("class", arguments.inexperienced, Inexperience),
        leader=arguments.leader,
        wounded=arguments.wounded,
        cx=arguments.cx,
        portage=arguments.portage,
        night=arguments.night,
    )


def _vehicle(type: VehicleType, arguments: Namespace) -> Vehicle:
    build = {name: getattr(arguments, name) for name in _BUILD}
    build["drive"] = _member("vehicle class", build["drive"], Drive)
    build["ground_pressure"] = _member("ground pressure", build["ground_pressure"], GroundPressure)
    type = replace(type, **{name: value for name, value in build.items() if value is not None})
    return Vehicle(type, arguments.buttoned_up, arguments.in_motion, arguments.night)


def _member(what: str, word: str | None, kinds: type[E]) -> E | None:
    return None if word is None else choose(what, word, {each.value: each for each in kinds})


def _given(arguments: Namespace, names: Iterable[str]) -> str | None:
    """Of several flags that were typed, the first is named."""
    for name in names:
        value = getattr(arguments, name)
        if value or (name in _BUILD and value is not None):  # As with --no-armored.
            return "--class" if name == "drive" else "--" + name.replace("_", "-")
    return None
