"""What a cave or pillbox can see at all (G11.5, B30.2)."""

from kakazu_gt.board import Board
from kakazu_gt.game.location import Location, Place
from kakazu_gt.hexgrid import Hex, front_sides
from kakazu_gt.hexgrid.hexes import wedge_margin
from kakazu_gt.rules.cave_sites import entrance, in_arc
from kakazu_gt.rules.ruling import Note

_BURIED = Note("nothing sees into or out of a cave complex or tunnel", "G11.5")
_OUTSIDE = Note("it is outside the cave's Covered Arc", "G11.12")
_OVERHEAD = Note("a cave sees nothing else in its own hex", "G11.5")


def in_arc_of(origin: Hex, facing: int, hex: Hex) -> bool:
    """A Gun, vehicle or pillbox covers the wedge between the two rows of hexes at its front (C3.2)."""
    rows = (origin.neighbour(side).centre for side in front_sides(facing))
    return wedge_margin(origin.centre, *rows, hex.centre) >= 0


def in_front(pillbox: Location, hex: Hex) -> bool:
    """The `mouth` of a cave or pillbox holds its facing."""
    return in_arc_of(pillbox.hex, pillbox.mouth.side, hex)


def walled_off(board: Board, one: Location, other: Location) -> Note | None:
    if one.place is Place.PILLBOX and one.hex != other.hex and not in_front(one, other.hex):
        return Note("it is outside the pillbox's Covered Arc", "B30.2")
    for end, far in ((one, other), (other, one)):
        if end.buried:
            return _BURIED
        if end.place is not Place.CAVE or end == far:
            continue
        if end.hex == far.hex:
            return None if far == Location(entrance(board, end)) else _OVERHEAD
        if not in_arc(board, end, far.hex.centre):
            return _OUTSIDE
    return None
