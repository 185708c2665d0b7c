"""When hidden Fortifications come onto the map (A12.33, E1.16)."""

from collections.abc import Iterable, Sequence

from kakazu_gt.game.counters import ENTRENCHMENTS, FORTIFICATIONS, MINEFIELDS, Counter, Kind, Side, Status
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Entry, Game
from kakazu_gt.game.view import about
from kakazu_gt.hexgrid import Hex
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


def reveal_entered(game: Game, location: Location, unit: Counter) -> Game:
    """Those of the other side in a Location that a unit enters. Infantry passes over A-T mines (B28.5)."""
    here = [
        id
        for id in hidden_fortifications(game)
        if stacked_in(game.counters[id].location) == stacked_in(location)
    ]
    found = [
        id
        for id in here
        if game.counters[id].side is not unit.side
        and (unit.is_vehicle or game.counters[id].kind is not Kind.AT_MINES)
    ]
    return reveal(
        game,
        found,
        "on entering its hex",
        "E1.16" if found and stays_hidden_in(game, location.hex) else "A12.33",
    )


def found_lurking(game: Game, at: Location, side: Side | None, bumped: bool = False) -> Game:
    """Hidden enemies there come onto the map. Infantry that has `bumped` them sees one for what it is."""
    lurking = {
        id: each.marked(Status.HIDDEN, on=False).marked(Status.CONCEALED)
        for id, each in enumerate(game.counters)
        if each.is_unit
        and each.side is not side
        and each.has(Status.HIDDEN, Status.CONCEALED)
        and stacked_in(each.location) == stacked_in(at)
    }
    if not lurking:
        return game
    if bumped:
        lurking[min(lurking)] = lurking[min(lurking)].marked(Status.CONCEALED, on=False)
    return game.changed(lurking).noted(about(list(lurking.values()), lambda who: f"{who}: found in {at.hex}"))


def mines_met(game: Game, ids: Sequence[int], hexes: Iterable[Hex]) -> Game:
    """The attack is the player's to resolve (B28.41). A side's own hidden mines stay its secret."""
    units = [game.counters[id] for id in ids]
    kinds = MINEFIELDS if units[0].is_vehicle else {Kind.MINES}
    for hex in sorted(hexes):
        if mines := [each for each in game.stacks.get(hex, ()) if each.kind in kinds]:
            entry = about(
                units,
                f"{{}}: is attacked by the mines in {hex}: resolve it before it goes on (B28.41)".format,
            )
            unseen = all(each.has(Status.HIDDEN) and each.side is units[0].side for each in mines)
            game = game.noted(Entry(entry.text, units[0].side) if unseen else entry)
    return game


def reveal_cover(game: Game, hex: Hex) -> Game:
    """An entrenchment or pillbox whose protection a unit there claims (E1.16)."""
    places = {each.location.place for each in game.stacks.get(hex, ()) if not each.has(Status.HIDDEN)}
    used = [*ENTRENCHMENTS] * (Place.ENTRENCHED in places) + [Kind.PILLBOX] * (Place.PILLBOX in places)
    here = [
        id
        for id in hidden_fortifications(game)
        if game.counters[id].hex == hex and game.counters[id].kind in used
    ]
    return reveal(game, here, "as its protection is claimed", "E1.16")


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
