"""Which Location a unit stacks in, stands on, or sees from."""

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Mouth, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex


def stacked_in(location: Location) -> Location:
    """A unit there counts against this Location's stacking limit (A2.8, B20.98)."""
    shared = location.place in (Place.CREST, Place.BYPASS, Place.ENTRENCHED, Place.WIRE)
    return Location(location.hex) if shared else location


def above_ground(location: Location) -> Location:
    """A unit is in, or under, this Location of the printed map."""
    return location if location.place in (Place.USUAL, Place.CREST, Place.UNDER) else Location(location.hex)


def aloft(hex: Hex, level: int) -> Location:
    """An Offboard Observer, or the top of a blast, is at a level that its hex need not have (C1.63)."""
    return Location(hex, Place.MASTHEAD, Mouth(rise=level - 1))


def vantage(location: Location) -> Location:
    """A unit there sees from this Location."""
    return location if location.underground else above_ground(location)


def outlook(game: Situation, location: Location) -> Location:
    """The outlook is the `vantage`, except that a pillbox sees only along its Covered Arc (B30.2)."""
    boxes = (each for each in game.stacks.get(location.hex, ()) if each.kind is Kind.PILLBOX)
    box = next(boxes, None) if location.place is Place.PILLBOX else None
    return Location(location.hex, Place.PILLBOX, Mouth(box.facing)) if box else vantage(location)
