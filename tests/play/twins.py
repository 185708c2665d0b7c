"""Games that differ only in what one side cannot know."""

from dataclasses import replace

from kakazu_gt.board.terrain import Terrain
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.caves import Cave, Tunnel
from kakazu_gt.game.counters import new_counter
from kakazu_gt.game.equipment import FORTIFICATIONS_AT
from kakazu_gt.game.events import Event
from kakazu_gt.game.location import Location
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import masked
from kakazu_gt.rules.cave_sites import cave_sites


def twin(game, side, random):
    """This is the game with every secret that is kept from `side` taken away or changed, the seed aside."""
    game = _with_other_units_concealed(_without_hidden_counters(game, side), side)
    hexes = random.sample(
        [each for each in game.board.grid if not game.board.has(each, Terrain.DEEP_OCEAN)], 2
    )
    lurker = new_counter(counter_types()["squad"], Location(hexes[0]), side.enemy).marked(Status.HIDDEN)
    game = replace(game.added(lurker), log=game.log.added(Event("note", "A secret", veiled={side: None})))
    if side is Side.JAPANESE and game.card.observers and any(each.stage for each in game.batteries):
        return game  # A mission in progress has shown that there is an Observer, and what he sees.
    if side is Side.JAPANESE:
        return replace(game, card=replace(game.card, observers=() if game.card.observers else (hexes[1],)))
    site = random.choice(cave_sites(game.board))
    known = [cave._replace(primary=not cave.primary) for cave in game.caves if not cave.hidden]
    game = game.with_caves([*known, Cave(site.hex, site.mouth)])
    card = replace(game.card, heroes=game.card.heroes + 3, heroes_used=game.card.heroes_used + 1)
    return replace(game, tunnels=(Tunnel(*map(Location, hexes)),), card=card)


def _without_hidden_counters(game, side):
    """Whoever is in a hidden foxhole is left where he seemed to be."""
    hidden = {each.id for each in game.counters if each.side is side.enemy and each.has(Status.HIDDEN)}
    sheltered = [each for each in game.counters if each.location.place in FORTIFICATIONS_AT]
    game = game.changed(*(each.at(masked(game, each.location, side)) for each in sheltered))
    return game.without(*(each for each in game.counters if hidden & {each.id, each.aboard}))


def _with_other_units_concealed(game, side):
    def swapped(counter):
        if not (counter.side is side.enemy and counter.is_infantry and counter.has(Status.CONCEALED)):
            return counter
        return replace(counter, type=counter_types()["squad"], id=f"x{counter.id}", name="Other", load=())

    counters = tuple(map(swapped, game.counters))
    ids = {old.id: new.id for old, new in zip(game.counters, counters, strict=True)}
    counters = tuple(each.with_gunnery(manned_by=ids.get(each.gunnery.manned_by, "")) for each in counters)
    if (pending := game.pending) and (opening := pending.opening):
        movers, shots = (tuple(ids.get(id, id) for id in each) for each in (opening.movers, opening.shots))
        pending = replace(pending, opening=opening._replace(movers=movers, shots=shots))
    if pending:
        pending = replace(pending, counters=tuple(ids.get(id, id) for id in pending.counters))
    return replace(game, counters=counters, pending=pending)
