"""The parts of its hex that a counter could be put in."""

from kakazu_gt.game.counters import ENTRENCHMENTS, Counter, Kind
from kakazu_gt.game.location import Location, Place, locations
from kakazu_gt.game.state import Game
from kakazu_gt.rules.ground import survey

_AMONG = {Place.ENTRENCHED: ENTRENCHMENTS, Place.PILLBOX: {Kind.PILLBOX}, Place.WIRE: {Kind.WIRE}}


def stances(view: Game, counter: Counter) -> list[tuple[Location, int]]:
    """Each other Location, and for Crest status each side that it could face."""
    board, hex = view.board, counter.hex
    kinds = {each.kind for each in view.stacks[hex]}
    found = [(at, 0) for at in locations(board, hex) if at.place is not Place.CREST]
    if counter.is_infantry:
        found += [(Location(hex, place), 0) for place, needs in _AMONG.items() if kinds & needs]
        if Location(hex, Place.CREST) in locations(board, hex):
            found += [(Location(hex, Place.CREST), side) for side in survey(board).crest_sides(hex)]
    if counter.is_unit and len(board.grid.sides(hex)) < 6:
        found.append((Location(hex, Place.OFF_MAP), 0))
    now = counter.location, counter.facing * (counter.location.place is Place.CREST)
    return [each for each in found if each != now]
