"""The parts of its hex that a counter could be put in."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import FORTIFICATIONS_AT, Kind
from kakazu_gt.game.location import Location, Place, locations
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.rules.caves import entrance
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.landing.gangway import landings
from kakazu_gt.rules.landing.manifest import craft_of
from kakazu_gt.rules.underground.complexes import complex_over


def can_start_in(view: Game, at: Location) -> bool:
    """Not part way through something, nor in a Fortification that is not there."""
    if at.place in FORTIFICATIONS_AT:
        return any(each.kind in FORTIFICATIONS_AT[at.place] for each in view.stacks.get(at.hex, ()))
    return at.place not in (Place.BYPASS, Place.CLIMB, Place.ABOARD)


def stances(view: Game, counter: Counter) -> list[tuple[Location, int]]:
    """Each other Location, and for Crest status each side that it could face."""
    board, hex = view.board, counter.hex
    kinds = {each.kind for each in view.stacks[hex]}
    found = [(at, 0) for at in locations(board, hex) if at.place is not Place.CREST]
    if counter.is_infantry:
        found += [(Location(hex, place), 0) for place, needs in FORTIFICATIONS_AT.items() if kinds & needs]
        if Location(hex, Place.CREST) in locations(board, hex):
            found += [(Location(hex, Place.CREST), side) for side in survey(board).crest_sides(hex)]
    if counter.is_infantry or counter.kind in (Kind.GUN, Kind.WEAPON):
        found += [(at, 0) for at in _below(view, counter)]
    if counter.is_unit and len(board.grid.sides(hex)) < 6:
        found.append((Location(hex, Place.OFF_MAP), 0))
    if craft := craft_of(view, counter):
        found = [
            (Location(hex), 0) for hex in dict.fromkeys([*(each.hex for each in landings(board, craft)), hex])
        ]
    now = counter.location, counter.facing * (counter.location.place is Place.CREST)
    return [each for each in found if each != now]


def _below(view: Game, counter: Counter) -> list[Location]:
    """The caves of its hex or complex and those that open onto it, and the complex beneath."""
    complex = complex_over(view, counter.hex) if counter.side is Side.JAPANESE else None
    near = complex.hexes if complex and counter.location.buried else {counter.hex}
    caves = [cave.location for cave in view.caves if not cave.eliminated]
    caves = [at for at in caves if at.hex in near or entrance(view.board, at) == counter.hex]
    return [*caves, *([complex.location] if complex else [])]
