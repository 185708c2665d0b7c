"""Where there is room to go round woods or a building (A4.3, D2.3)."""

from dataclasses import replace
from functools import cache, lru_cache

from kakazu_gt.board import (
    HOUSES,
    RUBBLE,
    SEASIDE,
    Board,
    Clearance,
    Feature,
    Terrain,
)
from kakazu_gt.game.location import Place
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules import chart, readings
from kakazu_gt.rules.ground import Crossing, Ground
from kakazu_gt.rules.ruling import Note, Ruling, refused

_OBSTACLES = chart.TREES | HOUSES


@cache
def can_bypass(ground: Ground) -> bool:
    """Bypass needs a hex with one obstacle, and no gully or rubble."""
    return len(ground.terrain & _OBSTACLES) == 1 and ground.terrain.isdisjoint(RUBBLE | {Terrain.GULLY})


@lru_cache(maxsize=256)
def round_the_obstacle(crossing: Crossing) -> Crossing:
    """The step is made as if the obstacle were not there.

    Bypass starts at a corner, so it misses any road.
    """
    rest = crossing.to.terrain - _OBSTACLES - {Terrain.ROAD} or frozenset({Terrain.OPEN})
    to = crossing.to._replace(terrain=rest, place=Place.BYPASS)
    return crossing._replace(to=to, features=crossing.features - {Feature.ROAD})


def has_room_for_vehicle(board: Board, hex: Hex, side: int) -> bool:
    """Anywhere else, `with_room` refuses a vehicle or leaves it to the player."""
    return board.clearances.get((hex, side)) is Clearance.CLEAR


def with_room(ruling: Ruling, board: Board, hex: Hex, side: int, vehicle: bool) -> Ruling:
    """Bypass along one side of a hex is ruled on by the room there."""
    other = hex.neighbour(side)
    clearance, rule = board.clearances.get((hex, side)), "D2.3" if vehicle else "A4.31"
    if ruling.refusal:
        return ruling
    if board.has(hex, *SEASIDE) or board.has(other, *SEASIDE) or Feature.OCEAN in board.features(hex, other):
        return refused("No Bypass along a beach or ocean hexside", "G13.81", readings.SHORE_BYPASS)
    if clearance is Clearance.TOUCHES:
        return refused(f"The obstacle in {hex} touches the hexside with {other}", rule)
    if vehicle and clearance is Clearance.NARROW:
        return refused(f"There is no room for a vehicle in {hex}, along {other}", rule)
    if clearance is None or (vehicle and clearance is Clearance.TIGHT):
        test = "a counter's edge fits" if vehicle else "the obstacle keeps clear"
        note = Note(f"Yours to judge: check on the board that {test} along {hex}/{other}", rule)
        return replace(ruling, notes=(*ruling.notes, note), to_judge=True)
    return ruling
