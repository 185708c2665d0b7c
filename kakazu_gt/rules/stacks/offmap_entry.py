"""Steps from off the map (A2.51, KR 8)."""

from collections.abc import Set

from kakazu_gt.board import OCEAN, Feature, Terrain
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.movers import Infantry
from kakazu_gt.hexgrid import Grid, Hex, front_sides, opposite
from kakazu_gt.hexgrid.hexes import facing_nearest, mean_centre
from kakazu_gt.rules.bounds import ways_out
from kakazu_gt.rules.ground import Crossing, Ground
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.route import Position, Step
from kakazu_gt.rules.ruling import Ruling, term

_TURN = Ruling("turn", (term(1, "turning", "D2.11"),))


def from_off_map(referee: Referee, origin: Position, area: Set[Hex]) -> list[Step]:
    """A unit steps into the edge hex, or along outside the edge.

    Out there is Open Ground, or sea, at the edge's level. Beyond a play `area`, the map's own terrain
    still counts for the step in (KR 8).
    """
    board, hex = referee.board, origin.location.hex
    edge = referee.survey.ground(Location(hex))
    outside = Ground(edge.terrain & OCEAN or frozenset({Terrain.OPEN}), board.rules)
    roads = {exit.side for exit in board.exits if exit.feature is Feature.ROAD and exit.hex == hex}
    ahead, steps = referee.sides_ahead(origin), []
    for side, other in enumerate(hex.neighbours()):
        if other not in board.grid and opposite(side) in ahead:
            crossing = Crossing(outside, edge, frozenset({Feature.ROAD} if side in roads else ()), 0)
            to = origin._replace(location=Location(hex))
            steps += [Step(origin, to, ruling) for ruling in referee.rulings(origin, crossing)]
        elif area and other in board.grid and other not in area:
            if opposite(side) in ahead:
                ways = referee.across(origin._replace(location=Location(other)), opposite(side))
                steps += [Step(origin, way.to, way.ruling) for way in ways if not way.to.location.place]
        elif other in board.grid and side in ahead and ways_out(board.grid, area, other):
            along = referee.rulings(origin, Crossing(outside, outside, frozenset(), 0))[0]
            steps.append(Step(origin, origin._replace(location=Location(other, Place.OFF_MAP)), along))
    if not isinstance(referee.mover, Infantry):
        steps += [Step(origin, origin._replace(facing=(origin.facing + turn) % 6), _TURN) for turn in (1, -1)]
    return steps


def inwards(grid: Grid, area: Set[Hex], edge: Hex) -> int:
    """A vehicle at the edge faces as nearly as it can at the middle of the map, or of the play `area`."""
    middle_of_map = grid.columns[len(grid.columns) // 2] * 3, grid.rows[len(grid.rows) // 2] * 2
    outside = ways_out(grid, area, edge)
    onto = [
        facing
        for facing in range(6)
        if any(edge.neighbour(opposite(side)) in outside for side in front_sides(facing))
    ]
    return facing_nearest(edge, mean_centre(area) if area else middle_of_map, onto or range(6))
