"""Who is Street Fighting against a vehicle, and where he came from (A11.8, KR 7)."""

from kakazu_gt.board import HOUSES, Board, Feature
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex, opposite
from kakazu_gt.rules.combat.adjacency import adjacent
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.special import kr


def is_street_fighting(game: Situation, unit: Counter, vehicle: Counter) -> bool:
    """The unit is in the obstacle that the vehicle Bypasses, or has advanced on it from beside a street."""
    return vehicle.bypassing is not None or house_left(game, unit) is not None


def house_left(game: Situation, unit: Counter) -> Location | None:
    """The unit has just advanced from this building, into a road that has buildings on both sides."""
    side = unit.progress.entered_by
    if side is None or unit.has(Status.BERSERK, Status.BANZAI):  # A charge is no advance.
        return None
    verges = [each for each in _verges(game, unit.hex) if each]
    from_a_house = len(verges) > 1 and any(side in each for each in verges)
    return Location(unit.hex.neighbour(side)) if from_a_house else None


def _verges(game: Situation, hex: Hex) -> list[list[int]]:
    """Each stretch of hexsides between two roads gives those that lead to an ADJACENT building."""
    board = board_of(game)
    beside = dict(board.grid.sides(hex))
    roads = [side for side in beside if Feature.ROAD in board.features(hex, beside[side])]
    if len(roads) == 1:  # A road that ends here still has two sides.
        roads = sorted((roads[0], opposite(roads[0])))
    houses = [
        side
        for side, other in beside.items()
        if _is_a_house(board, other) and adjacent(game, Location(hex), Location(other))
    ]
    return [
        [side for side in houses if 0 < (side - start) % 6 < (end - start) % 6]
        for start, end in zip(roads, roads[1:] + roads[:1], strict=True)
    ]


def _is_a_house(board: Board, hex: Hex) -> bool:
    return board.has(hex, *HOUSES) or kr.rubble_allows_ambush(board, hex)
