"""Whom a shell may strike besides the units in the Location aimed at (C3.33, C3.41)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid.lines import line
from kakazu_gt.rules.combat.fire.targets import Movers, Party, parties_at
from kakazu_gt.rules.combat.ordnance.gun_targets import lone_guns
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.combat.ordnance.spotters import piece_sees
from kakazu_gt.rules.position.locations import outlook


def parties_and_guns(
    view: Situation, at: Location, spared: Side | None, movers: Movers | None
) -> list[Party]:
    """A Gun that nobody mans is a target too, though not for First Fire (C3.41)."""
    units = [each for each in parties_at(view, at, spared, movers) if each.units]
    guns = [Party(at, (each,)) for each in lone_guns(view, at) if movers is None and each.side is not spared]
    return [*units, *guns] or [Party(at)]


def rest_of_hex(view: Situation, piece: Piece, at: Location, movers: Movers | None) -> list[Party]:
    """The Area Target Type may hit these too. Only a mortar reaches those that it cannot see (C3.33)."""
    there = (each for each in view.stacks.get(at.hex, ()) if not each.is_marker)
    places = dict.fromkeys(outlook(view, each.location) for each in there if _lies_open(view, piece, each))
    others = (each for each in places if each != at and (piece.is_mortar or piece_sees(view, piece, each)))
    return [party for each in others for party in parties_and_guns(view, each, None, movers) if party.units]


def _lies_open(view: Situation, piece: Piece, counter: Counter) -> bool:
    """A cave is open only if it is revealed, and the shot comes in across its mouth (G11.831)."""
    at = counter.location
    if not at.underground:
        return at.place not in (Place.ABOARD, Place.OFF_MAP)
    cave, source = view.cave_at(at), piece.location.hex
    if not (cave and cave.exposed) or source == at.hex:
        return False
    return cave.mouth.side in line(at.hex, source)[0].chord.sides_out
