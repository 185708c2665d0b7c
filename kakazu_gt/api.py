"""The public functions. Each takes the words of the command line, and gives the data of `--json`."""

from pathlib import Path
from typing import Any

from kakazu_gt import answers
from kakazu_gt.board import Board
from kakazu_gt.files.maps import load_map
from kakazu_gt.files.resources import unit_type
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import location_named
from kakazu_gt.game.units import ready
from kakazu_gt.rules.movement import referee_for
from kakazu_gt.rules.movement.referee import Referee


def describe(map: str | Path, hex: str, *, unit: str | None = None) -> dict[str, Any]:
    """What a hex is and, given a unit type, the steps out of it. Raises `BadInput`.

    >>> describe("KR", "H9")["terrain"]
    ['debris']
    """
    board = load_map(map)
    answer = answers.hexes_answer(
        board, [location_named(board, hex)], _referee(board, unit) if unit else None
    )
    return dict(answer["hexes"][0])


def reach(map: str | Path, hex: str, *, unit: str, facing: str | None = None) -> list[dict[str, Any]]:
    """Every Location that a unit can get to in one Movement Phase. Raises `BadInput`.

    >>> next(each["cost"] for each in reach("KR", "H9", unit="squad") if each["hex"] == "H10")
    4
    """
    board = load_map(map)
    return list(answers.reach_answer(_referee(board, unit), location_named(board, hex), facing)["reach"])


def _referee(board: Board, unit: str) -> Referee:
    return referee_for(board, ready(unit_type(unit)), HouseRules())
