"""Movement. A `Referee` rules on each step; routes, reach, panel and commands all go through it."""

from functools import lru_cache

from kakazu_gt.board import Board
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.units import Infantry, Mover
from kakazu_gt.rules.movement.infantry_referee import InfantryReferee
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.vehicle_referee import VehicleReferee


@lru_cache(maxsize=3)
def referee_for(board: Board, mover: Mover, house: HouseRules) -> Referee:
    if isinstance(mover, Infantry):
        return InfantryReferee(board, mover, house)
    return VehicleReferee(board, mover, house)
