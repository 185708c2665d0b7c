"""When hidden Fortifications come onto the map (A12.33, E1.16)."""

from collections.abc import Iterable, Sequence

from kakazu_gt.game.counters import Counter, Status
from kakazu_gt.game.equipment import FORTIFICATIONS, FORTIFICATIONS_AT, MINEFIELDS, Kind
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import about
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.chart import conceals
from kakazu_gt.rules.play.field import SHELTERS, stacked_in
from kakazu_gt.rules.play.watching import ANY_RANGE, FURTHEST, stays_hidden_in, watched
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
    hidden = hidden_fortifications(game) if game.turn else []
    seen = [id for id in hidden if not _stays_hidden(game, game.counters[id]) and _seen(game, id, watchers)]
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
    rule = "E1.16" if stays_hidden_in(game, location.hex) else "A12.33"
    for id in found:
        mines = game.counters[id].kind in MINEFIELDS
        game = reveal(game, [id], "on entering its hex", "B28.1" if mines else rule)
    return game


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


def reveal_firers(game: Game, ids: Sequence[int]) -> Game:
    """Firers lose their concealment to a Good Order enemy who sees them from within 16 hexes (A12.14).

    A Gun, or any firer at night, only comes onto the map beneath a “?”, and the player judges the rest.
    """
    firers = {id: game.counters[id] for id in ids if not game.counters[id].is_marker}
    unknown = {id: each for id, each in firers.items() if each.has(Status.HIDDEN, Status.CONCEALED)}
    if not unknown:
        return game
    first = next(iter(unknown.values()))
    gun = any(each.kind is Kind.GUN for each in firers.values())
    if not watched(game, first.location, first.side, game.counters, ANY_RANGE if gun else FURTHEST):
        return game
    if gun:
        how = "seen to fire. Take off the “?” on a coloured 5 or 6, or only a 6 beyond 16 hexes (A12.34)"
    elif game.night:
        how = "seen to fire. At night, the loss of the “?” is yours to judge (A12.14)"
    else:
        how = "revealed by firing (A12.14)"
    keeps = gun or game.night
    shown = {
        id: each.marked(Status.HIDDEN, on=False).marked(Status.CONCEALED, on=keeps)
        for id, each in unknown.items()
    }
    game = game.changed(shown).noted(about(list(shown.values()), lambda who: f"{who} in {first.hex}: {how}"))
    if first.location.place in SHELTERS and not keeps:
        game = reveal(game, _hidden_shelters(game, first.location), "with the unit in it", "A12.33")
    return reveal_seen(game, list(shown.values()))


def reveal_cover(game: Game, hex: Hex) -> Game:
    """An entrenchment or pillbox whose protection a unit there claims (E1.16)."""
    places = {each.location.place for each in game.stacks.get(hex, ()) if not each.has(Status.HIDDEN)}
    used = (
        id for place in SHELTERS if place in places for id in _hidden_shelters(game, Location(hex, place))
    )
    return reveal(game, sorted(used), "as its protection is claimed", "E1.16")


def reveal_used(game: Game, shelter: Location) -> Game:
    """A Fortification that a unit spends MF on, in enemy sight at any range."""
    works = {id: game.counters[id] for id in _hidden_shelters(game, shelter)}
    seen = [
        id for id, each in works.items() if watched(game, each.location, each.side, game.counters, ANY_RANGE)
    ]
    return reveal(game, seen, "by its use", "E1.16")


def _hidden_shelters(game: Game, shelter: Location) -> list[int]:
    return [
        id
        for id in hidden_fortifications(game)
        if game.counters[id].hex == shelter.hex and game.counters[id].kind in FORTIFICATIONS_AT[shelter.place]
    ]


def _seen(game: Game, id: int, watchers: Sequence[Counter]) -> bool:
    """Only Concealment Terrain hides it from those who are far off."""
    work = game.counters[id]
    return watched(game, work.location, work.side, watchers, FURTHEST if _screened(game, work) else ANY_RANGE)


def _screened(game: Game, counter: Counter) -> bool:
    return any(map(conceals, game.board.terrain[counter.hex]))


def _stays_hidden(game: Game, counter: Counter) -> bool:
    """Mines are never seen. Nor is a Japanese pillbox in Concealment Terrain (G1.632)."""
    camouflaged = counter.kind is Kind.PILLBOX and counter.side is Side.JAPANESE
    concealed = camouflaged and _screened(game, counter)
    return counter.kind in MINEFIELDS or concealed or stays_hidden_in(game, counter.hex)
