"""Removing wire, and laying a Trail Break."""

from dataclasses import replace

from kakazu_gt.game.counters import new_counter
from kakazu_gt.game.equipment import TRAIL_BREAK, Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.narration import report


def without_wire(game: Game, hex: Hex) -> Game:
    here = game.stacks.get(hex, ())
    freed = [each.at(Location(hex)) for each in here if each.location.place is Place.WIRE]
    return game.changed(*freed).without(*(each for each in here if each.kind is Kind.WIRE))


def with_trail_break(game: Game, hex: Hex, sides: tuple[int, ...]) -> Game:
    if any(each.trail == sides for each in game.stacks.get(hex, ())):
        return game
    game = game.added(replace(new_counter(TRAIL_BREAK, Location(hex), None), trail=sides))
    return report(game, "trail_break", at=hex, ends=" and ".join(str(hex.neighbour(side)) for side in sides))
