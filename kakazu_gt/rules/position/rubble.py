"""The map as rubble counters have changed it."""

from dataclasses import replace
from functools import lru_cache

from kakazu_gt.board import Board, Terrain
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place, locations
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.position.caching import per_position
from kakazu_gt.rules.ruling import Note

RUBBLE_COUNTERS = {Kind.WOODEN_RUBBLE: Terrain.WOODEN_RUBBLE, Kind.STONE_RUBBLE: Terrain.STONE_RUBBLE}
_UNDER_RUBBLE = frozenset({Terrain.GULLY, Terrain.ROAD, Terrain.BEACH})


@per_position
def board_of(game: Situation) -> Board:
    """Any rubble counters take the place of what they cover on the map (B24.121)."""
    rubble = frozenset(
        (each.hex, RUBBLE_COUNTERS[each.kind]) for each in game.counters if each.kind in RUBBLE_COUNTERS
    )
    return _rubbled(game.board, rubble) if rubble else game.board


@lru_cache(maxsize=3)
def _rubbled(board: Board, rubble: frozenset[tuple[Hex, Terrain]]) -> Board:
    heaps = {hex: board.terrain[hex] & _UNDER_RUBBLE | {kind} for hex, kind in sorted(rubble)}
    return replace(board, terrain={**board.terrain, **heaps})


def caved_in(board: Board, location: Location) -> Note | None:
    """The note says that the Location lay under a bridge or pier that is now rubble."""
    if location.place is Place.UNDER and location not in locations(board, location.hex):
        return Note(f"All that was under the deck in {location.hex} was lost when it fell", "B6.33")
    return None
