"""What each command does. Qt is imported only by those that paint."""

import json
import re
from argparse import Namespace
from collections.abc import Iterable

from kakazu_gt import answers
from kakazu_gt.board import Board
from kakazu_gt.cli import text
from kakazu_gt.cli.qt import need_display, need_qt
from kakazu_gt.cli.units import referee_of, refuse_unit_flags
from kakazu_gt.errors import BadInput
from kakazu_gt.files.maps import load_map
from kakazu_gt.files.resources import unit_types
from kakazu_gt.game.location import Location, location_named
from kakazu_gt.hexgrid import list_items
from kakazu_gt.overlays.layers import layers_named
from kakazu_gt.overlays.marks import Marks, Token
from kakazu_gt.overlays.sight import sight_shades
from kakazu_gt.rules.sight.sight import sight


def window(arguments: Namespace) -> int:
    if arguments.map is not None:
        load_map(arguments.map)  # A mistyped name is better reported here than in a window.
    need_display()
    with need_qt():
        from kakazu_gt.ui.application import run
    return run(arguments.map)


def hex(arguments: Namespace) -> int:
    board = load_map(arguments.map)
    locations = [each for item in list_items(" ".join(arguments.hexes)) for each in _locations(board, item)]
    if arguments.hexes and not locations:
        raise BadInput("A hex name is empty.")
    if arguments.unit is None:
        refuse_unit_flags(arguments)
    judge = referee_of(board, arguments) if arguments.unit is not None else None
    locations = locations or [Location(each) for each in board.grid]
    if arguments.json:
        return _print_json(answers.hexes_answer(board, locations, judge))
    return _print(line for location in locations for line in text.hex_lines(board, location, judge))


def reach(arguments: Namespace) -> int:
    board = load_map(arguments.map)
    start = location_named(board, arguments.hex)
    answer = answers.reach_answer(referee_of(board, arguments), start, arguments.facing)
    return _print_json(answer) if arguments.json else _print(text.reach_lines(answer, start))


def los(arguments: Namespace) -> int:
    judge = sight(load_map(arguments.map))
    origin = location_named(judge.board, arguments.origin)
    if arguments.to is None:
        lines = judge.view(origin, in_full=True)
    else:
        lines = [judge.line(origin, location_named(judge.board, arguments.to))]
    if arguments.json:
        return _print_json(answers.los_answer(judge, lines))
    return _print(text.view_lines(lines) if arguments.to is None else text.los_lines(judge, lines[0]))


def rules(arguments: Namespace) -> int:
    map, id = arguments.map, arguments.id
    if map and not id and re.fullmatch(r"(KR|GT) ?[0-9][0-9.A]*", map.upper()):
        map, id = None, map
    board = load_map(map) if map else None
    if board and id and id[0].isdigit():
        id = board.rules + id
    answer = answers.rules_answer(board, id)
    return _print_json(answer) if arguments.json else _print(text.rule_lines(answer))


def units(arguments: Namespace) -> int:
    return _print(text.unit_lines(unit_types().values()))


def export(arguments: Namespace) -> int:
    board = load_map(arguments.map)
    layers = layers_named(board, [name for name in arguments.layers.split(",") if name.strip()])
    area = list(board.grid) if arguments.area is None else board.grid.area(arguments.area)
    viewer = None if arguments.sees is None else location_named(board, arguments.sees)
    with need_qt():
        from kakazu_gt.render.export import export_png, start_qt
        from kakazu_gt.render.shading import Shading
    start_qt()
    shading = viewer and Shading(board.grid, sight_shades(sight(board).view(viewer)), {viewer.hex}, dark=True)
    marks = Marks(token=viewer and Token(viewer.hex.centre, "LOS"))
    width, height = export_png(board, layers, area, arguments.dpi, arguments.output, shading, marks)
    return _print([f"Wrote {arguments.output}: {width} x {height} pixels."])


def _locations(board: Board, item: str) -> list[Location]:
    return (
        [location_named(board, item)] if ":" in item else [Location(each) for each in board.grid.hexes(item)]
    )


def _print_json(answer: answers.Json) -> int:
    return _print([json.dumps(answer)])


def _print(lines: Iterable[str]) -> int:
    print("\n".join(lines).rstrip())
    return 0
