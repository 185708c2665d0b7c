"""Movement. A `Referee` rules on each step; routes, reach, panel and commands all go through it."""

from functools import lru_cache

from kakazu_gt.board import Board
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.movers import Infantry, Mover
from kakazu_gt.rules.movement.infantry_referee import InfantryReferee
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.vehicle_referee import VehicleReferee

# Kept apart, so that many kinds of Infantry do not crowd out the vehicles, which are slow to rule on.
_on_foot, _driving = lru_cache(maxsize=6)(InfantryReferee), lru_cache(maxsize=3)(VehicleReferee)


def referee_for(board: Board, mover: Mover, house: HouseRules) -> Referee:
    return _on_foot(board, mover, house) if isinstance(mover, Infantry) else _driving(board, mover, house)


def forget_referees() -> None:
    _on_foot.cache_clear()
    _driving.cache_clear()
