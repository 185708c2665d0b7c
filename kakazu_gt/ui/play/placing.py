"""Putting a counter from the tray on the map."""

from dataclasses import replace

from kakazu_gt.game.equipment import EquipmentType, Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import UnitType
from kakazu_gt.play.action import Blank, Option, Wanted
from kakazu_gt.play.placing import PlaceCounter, ways_to_place
from kakazu_gt.ui.move_planner import MovePlanner
from kakazu_gt.ui.play.dispatcher import Dispatcher

_LABEL = Blank("name", Wanted.TEXT, "The label's text")


def place(dispatcher: Dispatcher, planner: MovePlanner, type: UnitType, side: Side, at: Location) -> None:
    """The new counter is left picked, unless it is carried or aboard a craft."""
    session, before = dispatcher.session, dispatcher.session.view
    ways = ways_to_place(before, type, side, at)
    if isinstance(type, EquipmentType) and type.kind is Kind.LABEL:
        ways = [replace(each, blank=_LABEL) for each in ways]
    dispatcher.take_one_of(ways, _question(ways[0]))
    if session.view is before:
        return
    planner.select(at.hex)
    if new := [each.id for each in planner.selection.here if each.id not in before.by_id and not each.aboard]:
        planner.pick(new)


def _question(way: Option) -> str:
    assert isinstance(way.action, PlaceCounter)
    if way.action.carried_by:
        return "Who carries it?"
    return "Aboard which?" if way.action.aboard else "Where?"
