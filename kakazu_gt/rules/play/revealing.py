"""When hidden Fortifications come onto the map (A12.33, E1.16)."""

from collections.abc import Iterable, Sequence

from kakazu_gt.game.counters import FORTIFICATIONS, MINEFIELDS, Counter, Kind, Side, Status
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game
from kakazu_gt.rules.chart import conceals
from kakazu_gt.rules.play.field import stacked_in
from kakazu_gt.rules.play.watching import stays_hidden_in, watched
from kakazu_gt.rules.underground.secrecy import reveal_seen_caves


def hidden_fortifications(game: Game) -> list[int]:
    return [
        id for id, each in enumerate(game.counters) if each.kind in FORTIFICATIONS and each.has(Status.HIDDEN)
    ]


def reveal(game: Game, ids: Iterable[int], how: str, rule: str) -> Game:
    for id in ids:
        found = game.counters[id].marked(Status.HIDDEN, on=False)
        game = game.changed({id: found}).noted(f"{found.title} in {found.hex}: revealed, {how} ({rule})")
    return game


def reveal_seen(game: Game, watchers: Sequence[Counter] | None = None) -> Game:
    """Those that one of these units, or any unit, now sees."""
    watchers = game.counters if watchers is None else watchers
    exposed = (
        [id for id in hidden_fortifications(game) if not _stays_hidden(game, game.counters[id])]
        if game.turn
        else []
    )
    seen = [id for id in exposed if _seen(game, id, watchers)]
    return reveal_seen_caves(reveal(game, seen, "in enemy sight", "A12.33"), watchers)


def reveal_entered(game: Game, location: Location, side: Side | None) -> Game:
    """Those of the other side in a Location that a unit enters."""
    here = [
        id
        for id in hidden_fortifications(game)
        if stacked_in(game.counters[id].location) == stacked_in(location)
    ]
    found = [id for id in here if game.counters[id].side is not side]
    return reveal(
        game,
        found,
        "on entering its hex",
        "E1.16" if found and stays_hidden_in(game, location.hex) else "A12.33",
    )


def reveal_used(game: Game, location: Location) -> Game:
    """An entrenchment or pillbox that a unit spends MF on, in enemy sight."""
    used = (Kind.FOXHOLE, Kind.TRENCH, Kind.PILLBOX)
    here = [
        id
        for id in hidden_fortifications(game)
        if game.counters[id].hex == location.hex and game.counters[id].kind in used
    ]
    return reveal(game, [id for id in here if _seen(game, id, game.counters)], "by its use", "E1.16")


def _seen(game: Game, id: int, watchers: Sequence[Counter]) -> bool:
    return watched(game, game.counters[id].location, game.counters[id].side, watchers)


def _stays_hidden(game: Game, counter: Counter) -> bool:
    """Mines are never seen. Nor is a Japanese pillbox in Concealment Terrain (G1.632)."""
    camouflaged = counter.kind is Kind.PILLBOX and counter.side is Side.JAPANESE
    concealed = camouflaged and any(map(conceals, game.board.terrain[counter.hex]))
    return counter.kind in MINEFIELDS or concealed or stays_hidden_in(game, counter.hex)
