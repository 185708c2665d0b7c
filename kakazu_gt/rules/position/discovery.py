"""Which hidden Fortifications, caves and units would come to light (A12.33, E1.16, G11.3)."""

from collections.abc import Sequence

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import FORTIFICATIONS, FORTIFICATIONS_AT, MINEFIELDS, Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.chart import conceals
from kakazu_gt.rules.position.field import SHELTERS
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.position.watching import ANY_RANGE, FURTHEST, stays_hidden_in, watched


def fortifications_seen(game: Situation, watchers: Sequence[Counter]) -> list[Counter]:
    """A hidden Fortification is seen if any one of the watchers sees it."""
    hidden = _hidden_fortifications(game.counters) if game.turn and watchers else []
    return [each for each in hidden if not _stays_hidden(game, each) and _is_seen(game, each, watchers)]


def fortifications_entered(game: Situation, location: Location, unit: Counter) -> list[Counter]:
    """A unit finds the other side's Fortifications in a Location that it enters.

    Infantry passes over A-T mines (B28.5), and a Dummy finds nothing (A12.11, A12.16).
    """
    return [
        each
        for each in _hidden_fortifications(game.stacks.get(location.hex, ()))
        if stacked_in(each.location) == stacked_in(location)
        and each.side is not unit.side
        and (unit.is_vehicle or each.kind is not Kind.AT_MINES)
        and not unit.is_dummy
    ]


def unknown_enemies(game: Situation, at: Location, side: Side | None) -> list[Counter]:
    """A side would meet these hidden and concealed units in the Location."""
    return [
        each
        for each in game.stacks.get(at.hex, ())
        if each.is_unit
        and each.side is not side
        and each.is_secret
        and stacked_in(each.location) == stacked_in(at)
    ]


def hidden_shelters(game: Situation, shelter: Location) -> list[Counter]:
    """A unit at the Location is in or on these hidden entrenchments, pillbox or wire."""
    hidden = _hidden_fortifications(game.stacks.get(shelter.hex, ()))
    return [each for each in hidden if each.kind in FORTIFICATIONS_AT.get(shelter.place, ())]


def cover_claimed(game: Situation, hex: Hex) -> list[Counter]:
    """A unit on show in the hex would claim the protection of these hidden shelters (E1.16)."""
    places = {each.location.place for each in game.stacks.get(hex, ()) if not each.has(Status.HIDDEN)}
    return [
        each for place in SHELTERS if place in places for each in hidden_shelters(game, Location(hex, place))
    ]


def shelters_seen_in_use(game: Situation, shelter: Location) -> list[Counter]:
    """An enemy sees a unit spend MF on a Fortification from any range."""
    hidden = hidden_shelters(game, shelter)
    return [each for each in hidden if watched(game, each.location, each.side, game.counters, ANY_RANGE)]


def caves_given_away(game: Situation) -> list[Cave]:
    """A hidden cave is given away by a counter on show in it (G11.3)."""
    hidden = [cave for cave in game.caves if cave.hidden]
    stacks = (game.stacks.get(hex, ()) for hex in {cave.hex for cave in hidden})
    shown = {each.location for stack in stacks for each in stack if not each.has(Status.HIDDEN)}
    return [cave for cave in hidden if cave.location in shown]


def caves_seen(game: Situation, watchers: Sequence[Counter]) -> list[Cave]:
    """A hidden cave is seen if any one of the watchers sees it."""
    return [
        cave
        for cave in (game.caves if game.turn and watchers else ())
        if cave.hidden
        and not (cave.eliminated or _is_screened(game, cave))
        and watched(game, cave.location, Side.JAPANESE, watchers)
    ]


def as_seen_after_a_step(game: Situation, unit: Counter) -> Counter:
    """Below ground and unseen, a unit is hidden. Anywhere else a hidden unit appears, concealed (A12.3)."""
    at = unit.location
    if at.buried or (at.place is Place.CAVE and not watched(game, at, Side.JAPANESE, game.counters)):
        return unit.revealed().marked(Status.HIDDEN)
    return unit.revealed().marked(Status.CONCEALED) if unit.has(Status.HIDDEN) else unit


def _hidden_fortifications(counters: Sequence[Counter]) -> list[Counter]:
    return [each for each in counters if each.has(Status.HIDDEN) and each.kind in FORTIFICATIONS]


def _is_seen(game: Situation, fortification: Counter, watchers: Sequence[Counter]) -> bool:
    """Only Concealment Terrain hides a Fortification from those who are far off."""
    furthest = FURTHEST if _in_concealment_terrain(game, fortification) else ANY_RANGE
    return watched(game, fortification.location, fortification.side, watchers, furthest)


def _in_concealment_terrain(game: Situation, counter: Counter) -> bool:
    return any(map(conceals, game.board.terrain[counter.hex]))


def _stays_hidden(game: Situation, fortification: Counter) -> bool:
    """Mines are never seen. Nor is a Japanese pillbox in Concealment Terrain (G1.632)."""
    camouflaged = (
        fortification.kind is Kind.PILLBOX
        and fortification.side is Side.JAPANESE
        and _in_concealment_terrain(game, fortification)
    )
    return fortification.kind in MINEFIELDS or camouflaged or stays_hidden_in(game, fortification.hex)


def _is_screened(game: Situation, cave: Cave) -> bool:
    """Jungle does not hide a cave in a cliff (G11.3)."""
    cliff = Feature.CLIFF in game.board.features(cave.hex, cave.location.ahead)
    return game.night or (
        stays_hidden_in(game, cave.hex) and not (cliff and game.board.has(cave.hex, Terrain.JUNGLE))
    )
