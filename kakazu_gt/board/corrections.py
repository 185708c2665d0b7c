"""A map with some of its hexes and hexsides changed."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kakazu_gt.board.board import Board
from kakazu_gt.board.terrain import (
    HOUSES,
    SEA,
    Feature,
    Terrain,
    can_border,
    can_share_a_hex,
    fixed_level,
)
from kakazu_gt.errors import BadInput
from kakazu_gt.hexgrid import Hex, Hexside


class HexFix(NamedTuple):
    place: Hex
    level: int
    terrain: frozenset[Terrain]

    def __str__(self) -> str:
        return f"{self.place}: level {self.level}, {', '.join(each.words for each in sorted(self.terrain))}"


class SideFix(NamedTuple):
    place: Hexside
    features: frozenset[Feature]

    def __str__(self) -> str:
        return f"{self.place}: {', '.join(sorted(self.features)) or 'nothing'}"


Fix = HexFix | SideFix


def hex_fix(hex: Hex, level: int, terrain: frozenset[Terrain]) -> HexFix:
    """The `level` is ignored if the terrain has a fixed one."""
    terrain = terrain - {Terrain.OPEN}
    if not can_share_a_hex(terrain):
        raise BadInput("An ocean or pier hex holds nothing else.")
    if (fixed := fixed_level(terrain)) is not None:
        level = fixed
    return HexFix(hex, level, terrain or frozenset({Terrain.OPEN}))


def as_it_is(board: Board, place: Hex | Hexside) -> Fix:
    if isinstance(place, Hex):
        return HexFix(place, board.levels[place], board.terrain[place])
    return SideFix(place, board.features(*place))


def with_fix(board: Board, fixes: tuple[Fix, ...], fix: Fix) -> tuple[Fix, ...]:
    """A fix that only restores the board is dropped."""
    others = tuple(each for each in fixes if each.place != fix.place)
    return others if fix == as_it_is(board, fix.place) else (*others, fix)


@lru_cache(maxsize=4)
def corrected(board: Board, fixes: tuple[Fix, ...]) -> Board:
    if not fixes:
        return board
    hexes = [each for each in fixes if isinstance(each, HexFix)]
    terrain = {**board.terrain, **{each.place: each.terrain for each in hexes}}
    levels = {**board.levels, **{each.place: each.level for each in hexes}}
    sides = {**board.hexsides, **{each.place: each.features for each in fixes if isinstance(each, SideFix)}}
    fitting = {side: _fitting(features, [terrain[hex] for hex in side]) for side, features in sides.items()}
    redrawn = {each.place for each in hexes if each.terrain != board.terrain[each.place]}
    reshaped = _reshaped(board, fixes)
    return replace(
        board,
        terrain=terrain,
        levels=levels,
        hexsides={side: features for side, features in fitting.items() if features},
        corners=_corners(board, levels),
        spot_levels={hex: spots for hex, spots in board.spot_levels.items() if hex not in reshaped},
        extents={
            (hex, kind): extents
            for (hex, kind), extents in board.extents.items()
            if hex not in redrawn and not any(kind in terrain[each] for each in redrawn & {*hex.neighbours()})
        },
        clearances={key: room for key, room in board.clearances.items() if key[0] not in redrawn},
        crossings={kind: _crossings(board, kind, terrain) for kind in board.crossings},
        buildings={hex: count for hex, count in board.buildings.items() if terrain[hex] & HOUSES},
        exits=tuple(
            each
            for each in board.exits
            if each.hex not in redrawn or Terrain(each.feature) in terrain[each.hex]
        ),
        doubts={
            place: doubt
            for place, doubt in board.doubts.items()
            if all(each.place != place for each in fixes)
        },
    )


def _reshaped(board: Board, fixes: tuple[Fix, ...]) -> set[Hex]:
    """In these hexes the ground may no longer lie as it is printed."""
    found: set[Hex] = set()
    for fix in fixes:
        if isinstance(fix, SideFix):
            if (fix.features ^ board.features(*fix.place)) & {Feature.CLIFF, Feature.DIP}:
                found.update(fix.place)
        elif fix.level != board.levels[fix.place] or (fix.terrain ^ board.terrain[fix.place]) & SEA:
            found.update((fix.place, *fix.place.neighbours()))
    return found


def _fitting(features: frozenset[Feature], ends: list[frozenset[Terrain]]) -> frozenset[Feature]:
    """A hexside keeps only the features that suit the terrain on both sides of it."""
    return frozenset(each for each in features if all(can_border(each, terrain) for terrain in ends))


def _crossings(board: Board, kind: Terrain, terrain: dict[Hex, frozenset[Terrain]]) -> frozenset[Hexside]:
    """New cover joins all its like, and the rest keeps its gaps."""
    covered = {hex for hex, kinds in terrain.items() if kind in kinds}
    kept = {side for side in board.crossings[kind] if covered.issuperset(side)}
    added = covered - board.hexes_with(kind)
    return frozenset(
        kept
        | {Hexside.between(hex, other) for hex in added for other in hex.neighbours() if other in covered}
    )


def _corners(board: Board, levels: dict[Hex, int]) -> dict[Hex, tuple[int, ...]]:
    """Round a hex whose level has changed, each corner takes the middle level of its three hexes."""
    if not board.corners:
        return {}
    corners = dict(board.corners)
    for hex in (each for each in levels if levels[each] != board.levels[each]):
        for number in range(6):
            three = [
                each for each in (hex, hex.neighbour(number - 1), hex.neighbour(number)) if each in levels
            ]
            level = sorted(levels[each] for each in three)[(len(three) - 1) // 2]
            for each in three:
                own = corners.get(each) or (levels[each],) * 6
                corners[each] = tuple(
                    level if each.corner(n) == hex.corner(number) else own[n] for n in range(6)
                )
    return corners
