"""Whether a group's craft have room for its troops (G12.12)."""

from typing import NamedTuple

from kakazu_gt.board import OCEAN
from kakazu_gt.game.counters import Counter, unplaced_counter
from kakazu_gt.game.forces import Force, floats, is_carrier, one_by_one
from kakazu_gt.game.scenario import Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.bounds import is_edge
from kakazu_gt.rules.landing.manifest import bulk, cannot_carry
from kakazu_gt.rules.reinforcements import zone_hexes
from kakazu_gt.rules.ruling import Note


class CraftSpace(NamedTuple):
    """Both figures are in PP. Four SMC ride free in each craft, so none is counted."""

    needed: int
    held: int


def enters_by_sea(game: Situation, side: Side, group: Group) -> bool:
    edge = [hex for hex in zone_hexes(game, side, group) if is_edge(game, hex)] if group.entry else []
    return bool(edge) and all(game.board.has(hex, *OCEAN) for hex in edge)


def craft_space_of(force: Force, side: Side) -> CraftSpace:
    carriers = [each for each in one_by_one(force) if is_carrier(each.type)]
    loose = [each for each in one_by_one(force) if not floats(each.type)]
    riders = _counters((*loose, *(rider for each in carriers for rider in each.load)), side)
    return CraftSpace(
        needed=bulk([each for each in riders if not (each.is_smc or each.is_marker)]),
        held=sum(unplaced_counter(each.type, side).capacity for each in carriers),
    )


def overloaded_craft(force: Force, side: Side) -> Note | None:
    """The note is about the first craft that cannot take the load that is written after it."""
    carriers = (each for each in force if is_carrier(each.type))
    notes = (cannot_carry(unplaced_counter(each.type, side), _counters(each.load, side)) for each in carriers)
    return next(filter(None, notes), None)


def _counters(force: Force, side: Side) -> list[Counter]:
    """A weapon takes the same room whether or not it is carried, so each is listed by itself."""
    return [
        counter
        for each in one_by_one(force)
        for counter in (unplaced_counter(each.type, side), *_counters(each.load, side))
    ]
