"""Positions written in the game's own notation."""

from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from kakazu_gt.files.caves import location_in
from kakazu_gt.reading.document import parse_document
from kakazu_gt.files.games import read_game
from kakazu_gt.files.maps import load_map, read_map
from kakazu_gt.game.catalogue import unit_type
from kakazu_gt.game.dice import our_dice
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import location_named
from kakazu_gt.game.units import ready
from kakazu_gt.rules.movement import referee_for
from kakazu_gt.rules.movement.reach import reach_from
from kakazu_gt.rules.play.moving import move
from kakazu_gt.rules.stacks.stack import Stack
from kakazu_gt.rules.ruling import POINT, Hazard


def small_map(text="", rules="KR", columns="A-E", rows="1-9"):
    head = f"format: 1\nrules: {rules}\ncolumns: {columns}\nrows: {rows}\n"
    return read_map(parse_document(head + text, "small.yaml"), "small")


def unit(id, **options):
    return replace(ready(unit_type(id)), **options)


def judge(board, mover, **house):
    return referee_for(board, unit(mover) if isinstance(mover, str) else mover, HouseRules(**house))


def ways(board, mover, origin, to, **house):
    """The rulings on every way from one Location into the next, the cheapest first."""
    origin, to = location_named(board, origin), location_named(board, to)
    ref = judge(board, mover, **house)
    steps = ref.across(ref.starts(origin)[0], origin.hex.side_towards(to.hex))
    return sorted((step.ruling for step in steps if step.to.location == to), key=lambda ruling: ruling.cost)


def step(board, mover, origin, to, **house):
    return ways(board, mover, origin, to, **house)[0]


def cost(board, mover, origin, to, **house):
    """MF or MP, or the rule that forbids the step."""
    ruling = step(board, mover, origin, to, **house)
    return ruling.refusal.rule if ruling.refusal else ruling.cost / POINT


def bogs(ruling):
    return [("from" if c.leaving else "to", c.drm) for c in ruling.checks if c.hazard is Hazard.BOG]


def reach(board, mover, start, facing=None, **house):
    start = location_named(board, start)
    return reach_from(judge(board, mover, **house), start, facing and board.grid.facing(start.hex, facing))


def reached(board, mover, start, facing=None, **house):
    """Location -> (cost, mode)."""
    found = reach(board, mover, start, facing, **house)
    return {
        str(at): (route.cost / POINT, found.mode(route).name.lower()) for at, route in found.routes.items()
    }


def game_of(units="", markers="", head="", board=None, turn="turn: 1\nphase: movement"):
    """Counters are 'am squad C3 key: value' or 'ja wire C4', parted by semicolons, on KR or `board`."""

    def listed(text):
        lines = []
        for item in filter(None, map(str.strip, text.split(";"))):
            side, type, hex, *rest = item.split(maxsplit=3)
            side = {"am": "side: american, ", "ja": "side: japanese, ", "-": ""}[side]
            lines.append(f"  - {{{side}type: {type}, hex: '{hex}', {''.join(rest)}}}\n")
        return "".join(lines)

    name = board.rules if board else "KR"
    text = f"format: 1\nmap: {name}\n{turn}\n{head}\nunits:\n{listed(units)}markers:\n{listed(markers)}"
    with patch("kakazu_gt.files.games.own_map", lambda name: board or load_map(name)):
        return read_game(parse_document(text, "game.yaml"), Path())


def dug(caves, units="", markers="", head="", **more):
    """Caves are 'G10 G9', then any of 'seen', 'mortar' and 'primary', and perhaps 'level: 1'."""
    lines = []
    for item in filter(None, map(str.strip, caves.split(";"))):
        hex, facing, *words = item.replace("level: ", "level:").split()
        keys = [
            {"seen": "hidden: no"}.get(w, w.replace(":", ": ") if ":" in w else f"{w}: yes") for w in words
        ]
        lines.append(f"  - {{hex: {hex}, facing: {facing}, {', '.join(keys)}}}\n")
    return game_of(units, markers, f"{head}\ncaves:\n{''.join(lines)}", **more)


def at(game, name):
    return location_in(game, name)


def costs(game, *ids, **how):
    """Location -> cost, for the stack of these counters, or the first."""
    return {str(to): route.cost / POINT for to, route in Stack(game, ids or [0], **how).reach.routes.items()}


def throws(*faces):
    """Dice that fall so: throws(66, 11)."""
    left = [tuple(map(int, str(each))) for each in faces]
    return lambda purpose, count: left.pop(0)


def moved(game, to, dice=our_dice, ids=(0,), **how):
    stack = Stack(game, ids, **how)
    return move(game, stack, stack.reach.routes[at(game, to)], dice)
