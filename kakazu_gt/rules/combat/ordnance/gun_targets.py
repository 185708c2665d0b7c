"""Guns as targets: who is with them, Emplacement and gunshields (C11)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.ordnance.pieces import crew_of
from kakazu_gt.rules.position.field import vantage


def guns_manned_by(view: Situation, unit: Counter) -> list[Counter]:
    guns = [each for each in view.stacks.get(unit.hex, ()) if each.kind is Kind.GUN]
    return [each for each in guns if (crew := crew_of(view, each)) and crew.id == unit.id]


def lone_guns(view: Situation, at: Location) -> list[Counter]:
    """Nobody mans these Guns, which stand in the Location."""
    guns = (each for each in view.stacks.get(at.hex, ()) if each.kind is Kind.GUN and not each.aboard)
    return [each for each in guns if _spot(each.location) == _spot(at) and not crew_of(view, each)]


def _spot(at: Location) -> Location:
    return Location(at.hex, Place.PILLBOX) if at.place is Place.PILLBOX else vantage(at)
