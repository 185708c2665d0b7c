"""Adding, changing and removing caves, complexes and tunnels."""

from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.caves import Cave, Tunnel
from kakazu_gt.game.counters import Status
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import MOST_COUNTERS, Entry, Game
from kakazu_gt.rules.play import unless_overruled
from kakazu_gt.rules.play.casualties import credited, fate_of, scored
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.underground.complexes import complexes_in, occupants, sealed
from kakazu_gt.rules.underground.secrecy import reveal_caves
from kakazu_gt.rules.underground.siting import cannot_dig, cannot_site

_BEGUN = Note("Caves and tunnels are dug before play begins", "G11.9")


def refusal_of(game: Game, work: Cave | Tunnel) -> Note | None:
    if isinstance(work, Cave):
        refusal = cannot_site(replace(game, caves=(*game.caves, work)), work)
    else:
        refusal = cannot_dig(game, work)
    return refusal or (_BEGUN if game.turn else None)


def dig(game: Game, work: Cave | Tunnel, overrule: bool = False) -> Game:
    despite = unless_overruled(refusal_of(game, work), overrule)
    if len(game.caves) + len(game.tunnels) >= MOST_COUNTERS:
        raise BadInput(f"A game holds {MOST_COUNTERS:,} caves at most.")
    if isinstance(work, Tunnel):
        return _secretly(replace(game, tunnels=(*game.tunnels, work)), f"{work}: dug{despite}")
    added = work._replace(mouth=work.mouth._replace(number=len(game.caves)))
    return _secretly(
        game.with_caves([*game.caves, added]),
        f"{work.title}: sited{' as a Primary Cave' * work.primary}{despite}",
    )


def fill_in(game: Game, work: Cave | Tunnel) -> Game:
    """As if it had never been. Anyone in it comes up to the surface."""
    if isinstance(work, Tunnel):
        tunnels = list(game.tunnels)
        tunnels.remove(work)
        return _secretly(_surfaced(replace(game, tunnels=tuple(tunnels))), f"{work}: removed")
    inside = {
        id: each.at(Location(each.hex))
        for id, each in enumerate(game.counters)
        if each.location == work.location
    }
    game = game.changed(inside).with_caves(each for each in game.caves if each != work)
    return _surfaced(game).noted(told(work, "removed"))


def switch_complex(game: Game, name: str, on: bool) -> Game:
    """A scenario names the presets in play, so both sides know of them."""
    names = tuple(
        each.name
        for each in game.board.complexes
        if (on if each.name == name else each.name in game.complexes)
    )
    return _surfaced(replace(game, complexes=names)).noted(
        f"The {name} complex is {'in' if on else 'out of'} play (KR6)"
    )


def reveal(game: Game, cave: Cave) -> Game:
    return reveal_caves(game, [cave], "by the player", "G11.3")


def disable(game: Game, cave: Cave, on: bool) -> Game:
    return changed(game, cave, cave._replace(disabled=on)).noted(told(cave, "disabled" if on else "working"))


def eliminate(game: Game, cave: Cave) -> Game:
    """With all in it, and all in any complex that is left with no way out (G11.88)."""
    after = changed(game, cave, cave._replace(eliminated=True, preparing=False))
    after = after.noted(told(cave, "eliminated" + (", for 2 CVP (KR5.1)" if cave.mortar else " (G11.88)")))
    already = sealed(game)
    tombs = {cave.location, *(each.location for each in sealed(after) if each not in already)}
    lost = [each for location in sorted(tombs) for each in occupants(game, location)]
    after = credited(scored(after, lost), Side.AMERICAN, 2 * cave.mortar)
    after = after.changed({id: None for id, each in enumerate(game.counters) if each.location in tombs})
    return after.noted(fate_of(lost, "eliminated with it (G11.88)")) if lost else after


def changed(game: Game, cave: Cave, to: Cave) -> Game:
    return game.with_caves(to if each == cave else each for each in game.caves)


def told(cave: Cave, what: str) -> Entry:
    return Entry(f"{cave.title}: {what}", Side.JAPANESE if cave.hidden else None)


def _secretly(game: Game, what: str) -> Game:
    return _surfaced(game).noted(Entry(what, Side.JAPANESE))


def _surfaced(game: Game) -> Game:
    """Those whose complex or tunnel has gone are put above it, still hidden."""
    places = {each.location for each in complexes_in(game)}
    places |= {Location(end.hex, Place.TUNNEL) for tunnel in game.tunnels for end in tunnel}
    return game.changed(
        {
            id: each.at(Location(each.hex)).marked(Status.HIDDEN)
            for id, each in enumerate(game.counters)
            if each.location.buried and each.location not in places
        }
    )
