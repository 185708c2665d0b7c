"""The commands that answer a question about a map or a game."""

import json
import re
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from kakazu_gt import answers
from kakazu_gt.board import Board
from kakazu_gt.cli import text
from kakazu_gt.cli.messages import opened_record
from kakazu_gt.cli.units import referee_of, refuse_unit_flags
from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game, view_named
from kakazu_gt.files.scenario_files import gaps_in
from kakazu_gt.game.catalogue import counter_types, unit_types
from kakazu_gt.game.location import Location, Place, location_named
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.hexgrid import list_items
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.sight.sight import sight


def hex(arguments: Namespace) -> int:
    view = _view(arguments)
    board = board_of(view)
    locations = [each for item in list_items(" ".join(arguments.hexes)) for each in _locations(board, item)]
    if arguments.hexes and not locations:
        raise BadInput("A hex name is empty.")
    if arguments.unit is None:
        refuse_unit_flags(arguments)
    referee = referee_of(view, arguments) if arguments.unit is not None else None
    locations = locations or [Location(each) for each in board.grid]
    if arguments.json:
        return _print_json(answers.hexes_answer(view, locations, referee))
    return _print(line for location in locations for line in text.hex_lines(view, location, referee))


def reach(arguments: Namespace) -> int:
    view = _view(arguments)
    start = answers.start_named(view, arguments.hex)
    referee = referee_of(view, arguments, start.place is Place.OFF_MAP)
    answer = answers.reach_answer(referee, start, arguments.facing)
    return _print_json(answer) if arguments.json else _print(text.reach_lines(answer, start))


def los(arguments: Namespace) -> int:
    view = _view(arguments)
    lines = answers.lines_of_sight(view, arguments.origin, arguments.to)
    if arguments.json:
        return _print_json(answers.los_answer(view, lines))
    if arguments.to is None:
        return _print(text.view_lines(lines))
    return _print(text.los_lines(view, sight(board_of(view)), lines[0]))


def rules(arguments: Namespace) -> int:
    map, id = arguments.map, arguments.id
    if map and not id and re.fullmatch(r"(KR|GT) ?[0-9][0-9.A]*", map.upper()):
        map, id = None, map
    board = load_game(map)[0].board if map else None
    if board and id and id[0].isdigit():
        id = board.rules + id
    answer = answers.rules_answer(board, id)
    return _print_json(answer) if arguments.json else _print(text.rule_lines(answer))


def units(arguments: Namespace) -> int:
    in_games = (type for id, type in counter_types().items() if id not in unit_types())
    return _print(
        [*text.unit_lines(unit_types().values()), "", "In game files only:", *text.unit_lines(in_games)]
    )


def check(arguments: Namespace) -> int:
    game = opened_record(arguments.map).game
    gaps, found = gaps_in(Path(arguments.map), game), problems(seen_by(game, game.only_view))
    if arguments.json:
        listed = [{"rule": "", "hex": "", **each._asdict()} for each in gaps]
        _print_json({"problems": [*listed, *({**each._asdict(), "hex": str(each.hex)} for each in found)]})
    else:
        lines = [f"{arguments.map}, line {each.line}: {each.message}" for each in gaps]
        lines += [f"{each.hex}: {each.message} ({each.rule})" for each in found]
        _print(lines or ["No problems found."])
    return 1 if gaps or found else 0


def _view(arguments: Namespace) -> View:
    game = load_game(arguments.map)[0]
    return seen_by(game, view_named(game, arguments.side))


def _locations(board: Board, item: str) -> list[Location]:
    if ":" in item:
        return [location_named(board, item)]
    return [Location(each) for each in board.grid.hexes(item)]


def _print_json(answer: answers.Json) -> int:
    return _print([json.dumps(answer)])


def _print(lines: Iterable[str]) -> int:
    print("\n".join(lines).rstrip())
    return 0
