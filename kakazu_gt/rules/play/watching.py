"""Whether the enemy has his eye on a Location (A12.33)."""

from collections.abc import Sequence

from kakazu_gt.board import Terrain
from kakazu_gt.game.counters import Counter, Side, Status
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.play.field import board_of, outlook, screens_of, vantage
from kakazu_gt.rules.sight.sight import sight

FURTHEST = 16


def watched(
    game: Game, location: Location, owner: Side | None, watchers: Sequence[Counter], furthest: int = FURTHEST
) -> bool:
    """By a Good Order enemy. A hidden one would give itself away, so it does not count."""
    near = {
        outlook(game, each.location)
        for each in watchers
        if each.side is not owner
        and each.is_unit
        and each.location.place not in (Place.OFF_MAP, Place.ABOARD)
        and not each.has(Status.BROKEN, Status.HIDDEN)
        and each.hex.range_to(location.hex) <= furthest
    }
    if not near:
        return False
    judge, screens = sight(board_of(game)), screens_of(game)
    return any(judge.line(each, vantage(location), False, screens).likely_clear for each in near)


def stays_hidden_in(game: Game, hex: Hex) -> bool:
    """E1.16 holds at night, and by day in jungle (G.2) and KR's debris (KR 3)."""
    debris = game.board.rules == "KR" and game.board.has(hex, Terrain.DEBRIS)
    return game.night or debris or game.board.has(hex, Terrain.JUNGLE)
