"""Reading game files. The format is in docs/game-files.md."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from kakazu_gt.board import Board
from kakazu_gt.errors import choose, hint, quoted
from kakazu_gt.files.caves import location_in, read_works, side_named
from kakazu_gt.files.designs import SIDES, read_design
from kakazu_gt.files.document import MOST_TALLY, BadFile, Fields, Node, read_document
from kakazu_gt.files.landings import read_card, seated
from kakazu_gt.files.maps import (
    SHIPPED,
    check_format,
    find_map,
    is_file,
    is_map,
    load_map,
    read_map,
    shipped_name,
)
from kakazu_gt.files.personal import own_map
from kakazu_gt.files.resources import counter_type
from kakazu_gt.game.counters import Counter, Progress, Status, new_counter
from kakazu_gt.game.equipment import FORTIFICATIONS, Kind
from kakazu_gt.game.house_rules import SWITCHES, HouseRules
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import MOST_COUNTERS, Entry, Game, Phase
from kakazu_gt.hexgrid import Hex, list_items
from kakazu_gt.hexgrid.grid import plain
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.ruling import POINT

T = TypeVar("T")

FORMAT = 1
VIEWS: dict[str, Side | None] = {**SIDES, "umpire": None}
PROGRESS_FLAGS = ("off_road", "double_time", "winded", "done", "delved", "rode", "waded")

_PHASES = {name: each for each in Phase for name in (each.value, each.short)}
_KEYS = (
    *("saved_by", "name", "view", "options", "night", "turn", "first", "player", "phase", "seed", "rolls"),
    *("alerts", "corrections", "zones", "arrows", "export", "card", "complexes", "caves", "tunnels"),
    *("units", "markers", "log", "end"),
)
_COUNTER_KEYS = (
    *("side", "facing", "name", "value", "sides", "labor", "boat", "carries", "spent"),
    *PROGRESS_FLAGS,
    *Status,
)


class MissingMap(BadFile):
    """A game's map file is not where the game says."""


def load_game(name: str | Path, on: tuple[str, Board] | None = None) -> tuple[Game, bool]:
    """A game file; or 'KR', 'GT' or a map file, as a game with nothing in it. Says which it was."""
    if map := shipped_name(name):
        return Game(map, own_map(map)), False
    path = find_map(name)
    root = read_document(path)
    if not is_map(root, _KEYS):
        return _read_linked(root, path, on), True
    return Game(str(path.resolve()), read_map(root, path.stem)), False


def _read_linked(root: Node, path: Path, on: tuple[str, Board] | None) -> Game:
    """Paths go by the real file, but an older save may have them by a link to it."""
    try:
        return read_game(root, path.resolve().parent, on)
    except MissingMap:
        return read_game(root, path.parent, on)


def read_game(root: Node, folder: Path, on: tuple[str, Board] | None = None) -> Game:
    """`on` is a map's path and board, to stand in for the one that the file names."""
    check_format(root, FORMAT)
    fields = root.fields(("format",), ("map", *_KEYS))
    if "map" not in fields:
        raise root.error("The game does not name its map. Add the line 'map: KR' or 'map: GT'.")
    if "saved_by" in fields and "end" not in fields:
        raise root.source.error(
            root.lines[-1], "The file is cut short: its last line, 'end: true', is missing."
        )
    map, board = on or _map(fields["map"], folder)
    listed = [*fields["units"].items(), *fields["markers"].items()]
    for many in (listed, [*fields["caves"].items(), *fields["tunnels"].items()]):
        if len(many) > MOST_COUNTERS:
            raise many[MOST_COUNTERS].error(f"A game holds {MOST_COUNTERS:,} counters at most.")
    first = _choice(fields["first"], "side", SIDES, Side.AMERICAN)
    if "turn" not in fields and (stray := next((key for key in ("player", "phase") if key in fields), None)):
        raise fields[stray].error(f"A {stray} needs a turn.")
    game = Game(
        map,
        board,
        name=fields["name"].prose(),
        view=_choice(fields["view"], "view", VIEWS, None),
        house=_house_rules(fields["options"]),
        night=_flag(fields["night"]),
        alerts=_flag(fields["alerts"]),
        turn=_number(fields["turn"], MOST_TALLY),
        first=first,
        player=_choice(fields["player"], "side", SIDES, first),
        phase=_choice(fields["phase"], "phase", _PHASES, Phase.RALLY),
        seed=_number(fields["seed"], 999_999_999),
        rolls=_number(fields["rolls"], MOST_TALLY),
        log=tuple(_entries(fields["log"])),
    )
    game = read_works(read_design(game, fields, folder), fields)
    game = game.added(*seated(listed, [_counter(each, game) for each in listed]))
    game = replace(game, card=read_card(fields["card"], game))
    shown = {each.location for each in game.counters if not each.has(Status.HIDDEN)}  # G11.3
    return game.with_caves(
        each._replace(hidden=each.hidden and each.location not in shown) for each in game.caves
    )


def _entries(log: Node) -> list[Entry]:
    entries = []
    for node in log.items():
        if node.pairs_value is None:
            entries.append(Entry(node.prose()))
            continue
        fields = node.fields(("text",), ("secret", "public", "heading"))
        secret = _choice(fields["secret"], "side", SIDES, None)
        entries.append(
            Entry(fields["text"].prose(), secret, fields["public"].prose(), _flag(fields["heading"]))
        )
    return entries


def _choice(node: Node, what: str, choices: Mapping[str, T], default: T) -> T:
    return node.choice(what, choices) if node.text() else default


def _flag(node: Node) -> bool:
    return bool(node.bare_key or node.text()) and node.flag()


def _number(node: Node, most: int) -> int:
    return node.number(0, most) if node.text() else 0


def _map(node: Node, folder: Path) -> tuple[str, Board]:
    name = node.text()
    if plain(name) in SHIPPED:
        return plain(name), own_map(plain(name))
    path = folder / name.replace("\\", "/")
    if not is_file(path):
        cause = f"There is no map file {quoted(name)} beside this game. {hint(name, SHIPPED)}"
        raise MissingMap(str(node.error(cause)))
    return str(path.resolve()), load_map(path)


def _house_rules(node: Node) -> HouseRules:
    names = {name: name for name in SWITCHES}
    if node.pairs_value is not None:
        return HouseRules(**{key.choice("option", names): value.flag() for key, value in node.pairs()})
    with node.blamed():
        return HouseRules(**{choose("option", word, names): True for word in list_items(node.joined())})


def _side(node: Node, word: str, hex: Hex, board: Board) -> int:
    with node.blamed():
        return side_named(board, hex, word)


def _counter(node: Node, game: Game) -> Counter:
    board = game.board
    fields = node.fields(("type", "hex"), _COUNTER_KEYS)
    side = _choice(fields["side"], "side", SIDES, None)
    with fields["type"].blamed():
        type = counter_type(fields["type"].text(), side)
    with fields["hex"].blamed():
        location = location_in(game, fields["hex"].text())
    counter = new_counter(type, location, side)
    if counter.side is None and (not counter.is_marker or counter.kind in FORTIFICATIONS):
        raise node.error(f"{type.name} needs a side: american or japanese.")
    for status in (each for each in Status if each in fields):
        if _flag(fields[status]) and status not in counter.statuses:
            raise fields[status].error(f"{type.name} cannot be {status.words}.")
        counter = counter.marked(status, on=_flag(fields[status]))
    words = list_items(fields["sides"].joined())
    sides = {_side(fields["sides"], word, location.hex, board) for word in words}
    counter = replace(
        counter,
        facing=_facing(fields["facing"], counter, board),
        name=fields["name"].prose(),
        value=_number(fields["value"], 99) if "value" in fields else counter.value,
        sides=tuple(sorted(sides)) or counter.sides,
        labor=_number(fields["labor"], 2),
        boat=_number(fields["boat"], MOST_TALLY),
        load=tuple(_weapon(each, counter) for each in _weapons(fields["carries"])),
        progress=Progress(_spent(fields["spent"]), **{key: _flag(fields[key]) for key in PROGRESS_FLAGS}),
    )
    _check_fit(counter, fields)
    return counter


def _check_fit(counter: Counter, fields: Fields) -> None:
    place, bypasses = counter.location.place, counter.location.place is Place.BYPASS
    allowed = (
        counter.is_infantry
        or counter.kind is Kind.WEAPON
        or (counter.kind is Kind.GUN and counter.location.underground)
        or (place is Place.ABOARD and not (counter.is_marker or counter.is_carrier))
        or place in (Place.USUAL, Place.UNDER, Place.OFF_MAP)
    )
    if (bypasses and not counter.is_vehicle) or not (allowed or bypasses):
        raise fields["hex"].error(f"{counter.type.name} cannot be at {counter.location}.")
    usual = (0, 2) if counter.is_infantry else (0, 1) if counter.has(Status.BEACHED) else (0,)
    wanted = (1,) if bypasses else (2,) if counter.kind is Kind.TRAIL_BREAK else usual
    if len(counter.sides) not in wanted:
        raise fields["sides"].error(
            f"{counter.type.name} takes {wanted[-1]} sides here, not {len(counter.sides)}."
        )
    if bypasses and (counter.sides[0] - counter.facing) % 3 != 2:
        raise fields["sides"].error("A vehicle in Bypass faces along its hexside.")
    if counter.location.buried and not counter.has(Status.HIDDEN):
        raise fields["hidden"].error("All in a complex or tunnel is hidden (G11.3).")
    if counter.load and not counter.is_infantry:
        raise fields["carries"].error("Only Infantry carries weapons.")


def _facing(node: Node, counter: Counter, board: Board) -> int:
    hex, place, _ = counter.location
    if counter.faces:
        with node.blamed():
            return board.grid.facing(hex, node.text()) if node.text() else 0
    if counter.is_infantry and place in (Place.CREST, Place.CLIMB):
        fronts = survey(board).crest_sides(hex) if place is Place.CREST else range(6)
        side = _side(node, node.text(), hex, board) if node.text() else next(iter(fronts), None)
        if side not in fronts:
            raise node.error(f"Crest status in {hex} cannot face along the gully, or a cliff (B20.9).")
        return side or 0
    if node.text():
        raise node.error(f"{counter.type.name} has no facing here.")
    return 0


def _weapons(node: Node) -> list[Node]:
    """A YAML list, or names in one string."""
    if node.text_value:
        return [node._replace(text_value=word) for word in list_items(node.text())]
    return node.items()


def _weapon(node: Node, carrier: Counter) -> Counter:
    fields = node.fields(("type",), ("value", "name")) if node.pairs_value is not None else None
    with node.blamed():
        type = counter_type((fields["type"] if fields else node).text())
    weapon = replace(new_counter(type, carrier.location, carrier.side), status=frozenset())
    if weapon.kind is not Kind.WEAPON:
        raise node.error(f"{weapon.type.name} cannot be carried.")
    if fields:
        weapon = replace(
            weapon,
            name=fields["name"].prose(),
            value=_number(fields["value"], 99) if "value" in fields else weapon.value,
        )
    return weapon


def _spent(node: Node) -> int:
    if not re.fullmatch(r"([0-9]{1,3}(\.[0-9]{1,6})?)?", node.text()):
        raise node.error(f"Expected the MF or MP spent, such as 2.5, not {quoted(node.text())}.")
    return round(float(node.text() or 0) * POINT)
