"""Breaches of the setup rules at sea and on the shore (GT8, GT11, G13.3, G14.21)."""

from collections.abc import Iterator

from kakazu_gt.board import OCEAN, PIERS, SEA, Board, Terrain
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import ENTRENCHMENTS, Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.landing.manifest import cannot_carry, too_empty
from kakazu_gt.rules.readings import Reading
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special import gt

_HINTERLAND = Reading("GT has only Island hexes. We treat all its land that is not beach as Hinterland.")


def shore_breaches(game: Situation) -> Iterator[tuple[Hex, Note]]:
    carried: dict[CounterId | None, list[Counter]] = {}
    for each in game.counters:
        carried.setdefault(each.aboard, []).append(each)
    for each in game.counters:
        if each.is_carrier:
            aboard = carried.get(each.id, [])
            light = None if each.on_map or _loaded_by_scenario(game, each) else too_empty(each, aboard)
            yield from ((each.hex, note) for note in (cannot_carry(each, aboard), light) if note)
        if note := misplaced(game, each):
            yield each.hex, note
    yield from ((hex, note) for hex in game.card.observers if (note := gt.cannot_observe(game.board, hex)))


def misplaced(game: Situation, counter: Counter) -> Note | None:
    board, (hex, place, _) = game.board, counter.location
    rule = gt.shore_setup_rule(board)
    if place in (Place.OFF_MAP, Place.ABOARD) or not counter.follows_setup_rules:
        return None
    if board.has(hex, *OCEAN) or (board.has(hex, *PIERS) and place is Place.UNDER):
        stranded = game.card.period > 1 and counter.is_vehicle  # It was left there by the last period.
        return None if stranded else Note(f"{counter.title} cannot set up in the ocean", rule)
    if board.has(hex, Terrain.BEACH) and counter.kind in (Kind.PILLBOX, Kind.TRENCH):
        return Note(f"{counter.title} cannot be placed on sand, by G13.3", rule)
    if counter.kind is Kind.MINES and board.has(hex, Terrain.BEACH) and _seaward(board, hex):
        return Note("A-P mines go in hard sand only beside a Hinterland hex", "G14.54", _HINTERLAND)
    buried = counter.kind is Kind.AT_MINES and counter.has(Status.HIDDEN)  # B6.6
    if board.has(hex, *PIERS) and (buried or counter.kind in (*ENTRENCHMENTS, Kind.MINES, Kind.PILLBOX)):
        return Note(f"{counter.title} cannot be dug into a pier", "G13.7")
    return None


def _loaded_by_scenario(game: Situation, craft: Counter) -> bool:
    """A scenario that says what its craft carry overrules the least load of G14.21."""
    groups = game.scenario.of(craft.side).groups if craft.side else ()
    return any(each.type is craft.type and each.load for group in groups for each in group.troops)


def _seaward(board: Board, hex: Hex) -> bool:
    """A seaward hex is beside the sea, which makes its sand hard, and beside no land but beach."""
    near = [other for _, other in board.grid.sides(hex) if not board.has(other, Terrain.BEACH)]
    return bool(near) and all(board.has(each, *SEA) for each in near)
