"""Positions written in the game's own notation."""

from dataclasses import replace

from kakazu_gt.files.document import parse_document
from kakazu_gt.files.maps import read_map
from kakazu_gt.files.resources import unit_type
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import location_named
from kakazu_gt.game.units import ready
from kakazu_gt.rules.movement import referee_for
from kakazu_gt.rules.movement.reach import reach_from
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
