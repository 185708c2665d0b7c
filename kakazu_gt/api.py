"""The public functions. Each takes the words of the command line, and gives the data of `--json`."""

from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any
from warnings import warn

from kakazu_gt import answers
from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game, load_record, view_named
from kakazu_gt.game.catalogue import unit_type
from kakazu_gt.game.location import Place, location_named
from kakazu_gt.game.movers import ready
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.stacks.stack import imagined
from kakazu_gt.table import Table

__all__ = ["Refusal", "Table", "describe", "load", "los", "reach"]


def describe(map: str | Path, hex: str | int, *, unit: str | None = None) -> dict[str, Any]:
    """The answer says what a hex is and, given a unit type, the steps out of it. Bad input raises `BadInput`.

    >>> describe("KR", "H9")["terrain"]
    ['debris']
    """
    view = _view(map)
    answer = answers.hexes_answer(
        view, [location_named(view.board, _word("hex", hex))], _referee(view, unit) if unit else None
    )
    return dict(answer["hexes"][0])


def reach(map: str | Path, hex: str | int, *, unit: str, facing: str | None = None) -> list[dict[str, Any]]:
    """The answer has every Location that a unit can get to in one Movement Phase.

    Bad input raises `BadInput`.

    >>> next(each["cost"] for each in reach("KR", "H9", unit="squad") if each["hex"] == "H10")
    4
    """
    view = _view(map)
    start = answers.start_named(view, _word("hex", hex))
    referee = _referee(view, unit, start.place is Place.OFF_MAP)
    facing = None if facing is None else _word("facing", facing)
    return list(answers.reach_answer(referee, start, facing)["reach"])


def los(map: str | Path, origin: str | int, to: str | int) -> dict[str, Any]:
    """The answer is the line of sight from one Location to another. Bad input raises `BadInput`.

    >>> los("KR", "H9", "H13")["verdict"]
    'blocked'
    """
    view = _view(map)
    lines = answers.lines_of_sight(view, _word("origin", origin), _word("target", to))
    return dict(answers.los_answer(view, lines)["los"][0])


def load(game: str | Path, side: str | None = None) -> Table:
    """This opens a game file, or an empty game on a map, to be played in one side's view.

    Bad input raises `BadInput`. A game whose history is damaged opens with a warning.

    >>> load("KR").play({"next": "movement"})[-1]["text"]
    'Turn 1, American Movement Phase'
    """
    opened = load_record(_path("game", game))
    if opened.warning:
        warn(opened.warning, stacklevel=2)
    return Table(opened.record, side)


def _word(argument: str, value: object) -> str:
    """A whole number will do for text, since GT's hexes have numbers."""
    if isinstance(value, bool) or not isinstance(value, str | Integral):
        raise BadInput(f"The {argument} must be a string, not {type(value).__name__}.")
    return str(value)


def _path(argument: str, value: str | Path) -> str | Path:
    if not isinstance(value, str | PathLike):
        raise BadInput(f"The {argument} must be 'KR', 'GT' or a path, not {type(value).__name__}.")
    return value


def _view(map: str | Path) -> View:
    game = load_game(_path("map", map))[0]
    return seen_by(game, view_named(game))


def _referee(view: View, unit: str, off_map: bool = False) -> Referee:
    return imagined(view, ready(unit_type(_word("unit", unit))), off_map)
