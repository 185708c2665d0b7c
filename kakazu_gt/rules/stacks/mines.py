"""Which mines attack a unit that moves (B28.41)."""

from kakazu_gt.board import BUILDINGS, Board
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import MINEFIELDS, Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.movement.route import Step
from kakazu_gt.rules.position.field import SHELTERS, Field
from kakazu_gt.rules.stacks.shelters import ALONG_THE_TRENCH
from kakazu_gt.rules.stacks.trail_breaks import BY_TRAIL_BREAK

WEAKEST_MINES = 6  # B28.1


def on_the_ground(at: Location) -> bool:
    """A hex's mines reach only a unit that is on the ground."""
    return not at.underground and at.place not in (Place.ABOARD, Place.OFF_MAP, Place.CLIMB)


def hexes_at_risk(step: Step, field: Field) -> set[Hex]:
    """The hexes left and entered are at risk, but for a trench (B27.54) or a Trail Break (B28.61)."""
    origin, to = step.origin.location, step.to.location
    side = origin.hex.side_towards(to.hex)
    boards_here = side is None and to.place is Place.ABOARD  # But to unload is to enter (B28.43).
    trench = step.ruling.way == ALONG_THE_TRENCH
    if (trench and origin.place in SHELTERS) or boards_here:
        return set()
    left, entered = ({at.hex} if on_the_ground(at) else set() for at in (origin, to))
    hexes = left ^ entered
    if side is not None and field[Location(origin.hex)].trail_break(side):
        hexes.discard(origin.hex)
    if trench or step.ruling.way == BY_TRAIL_BREAK:
        hexes.discard(to.hex)
    return hexes


def between_buildings(board: Board, step: Step) -> bool:
    """Such a step may cross a building hexside, where mines do not attack (B28.44)."""
    ends = step.origin.location, step.to.location
    return all(board.has(at.hex, *BUILDINGS) and not at.place for at in ends)


def mines_against(game: Situation, unit: Counter, hex: Hex) -> list[Counter]:
    """These mines in a hex would attack the unit. A-T mines ignore Infantry (B28.5)."""
    kinds = MINEFIELDS if unit.is_vehicle else {Kind.MINES}
    return [each for each in game.stacks.get(hex, ()) if each.kind in kinds]
