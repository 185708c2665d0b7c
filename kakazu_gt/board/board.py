"""One map's facts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from kakazu_gt.board.terrain import BUILDINGS, Clearance, Feature, Terrain
from kakazu_gt.hexgrid import Grid, Hex, Hexside

_USUAL_HUTS = 3
_BARE: frozenset[Feature] = frozenset()
# Spokes run from a hex's dot to each corner and hexside middle in turn, clockwise from the top left corner.
SPOKES = 12
SPOT_RING = 2 / 3  # A spot level is taken this far along each spoke.


@dataclass(frozen=True)
class CaveComplex:
    """A map may preset a cave complex (KR 6). `name` is the short one, 'West', and capacity is in squads."""

    name: str
    title: str
    capacity: int
    hexes: frozenset[Hex]


class Exit(NamedTuple):
    """An exit is where a road or gully runs off the map."""

    feature: Feature
    hex: Hex
    side: int


class SpotLevels(NamedTuple):
    """The ground has these levels on each spoke, and at the middle of each hexside from the north one on."""

    spokes: tuple[int, ...]
    middles: tuple[int, ...]


class Extent(NamedTuple):
    """An extent says how wide of the dot, on one side, a line can pass and still cross a hex's cover.

    Every line does out to `solid`, and none beyond `furthest`. Both are in tenths of half a hex's width.
    """

    solid: int
    furthest: int


@dataclass(frozen=True, eq=False)
class Board:
    """A board is a map. `levels` and `terrain` hold every hex, and a gully hex has its Crest level.

    `rules` says whose special rules apply, 'KR' or 'GT'. `doubts` are the readings of the
    printed board that are judgement calls. `clearances` are by an obstacle's hex and side.
    A map may lack `crossings` and `buildings`, so ask `crosses` and `building_count`.
    Any hex may lack `spot_levels`, and its cover may lack `extents`, of which there is one for each spoke.
    """

    name: str
    rules: str
    grid: Grid
    levels: Mapping[Hex, int]
    terrain: Mapping[Hex, frozenset[Terrain]]
    hexsides: Mapping[Hexside, frozenset[Feature]] = field(default_factory=dict)
    corners: Mapping[Hex, tuple[int, ...]] = field(default_factory=dict)
    clearances: Mapping[tuple[Hex, int], Clearance] = field(default_factory=dict)
    exits: tuple[Exit, ...] = ()
    complexes: tuple[CaveComplex, ...] = ()
    islands: Mapping[str, frozenset[Hex]] = field(default_factory=dict)
    places: Mapping[str, Hex] = field(default_factory=dict)
    doubts: Mapping[Hex | Hexside, str] = field(default_factory=dict)
    credit: str = ""
    crossings: Mapping[Terrain, frozenset[Hexside]] = field(default_factory=dict)
    buildings: Mapping[Hex, int] = field(default_factory=dict)
    spot_levels: Mapping[Hex, SpotLevels] = field(default_factory=dict)
    extents: Mapping[tuple[Hex, Terrain], tuple[Extent, ...]] = field(default_factory=dict)

    def has(self, hex: Hex, *kinds: Terrain) -> bool:
        """Any one of these terrains will do. A hex off the map has none."""
        return not self.terrain.get(hex, frozenset()).isdisjoint(kinds)

    def hexes_with(self, *kinds: Terrain) -> frozenset[Hex]:
        return frozenset(hex for hex, terrain in self.terrain.items() if not terrain.isdisjoint(kinds))

    def features(self, one: Hex, other: Hex) -> frozenset[Feature]:
        """The features lie on the hexside between the two hexes."""
        # A plain pair finds the same entry as a Hexside, and is far quicker to make.
        pair = (one, other) if one < other else (other, one)
        return self.hexsides.get(cast(Hexside, pair), _BARE)

    def hexsides_with(self, feature: Feature) -> frozenset[Hexside]:
        return frozenset(hexside for hexside, features in self.hexsides.items() if feature in features)

    def crosses(self, kind: Terrain, one: Hex, other: Hex) -> bool:
        """Cover runs from a hex into its neighbour if both hold it, unless the map shows a gap."""
        if not (self.has(one, kind) and self.has(other, kind)):
            return False
        return kind not in self.crossings or Hexside.between(one, other) in self.crossings[kind]

    def building_count(self, hex: Hex) -> int:
        """A hex that the map does not count has one building, or a few huts."""
        if hex in self.buildings:
            return self.buildings[hex]
        return _USUAL_HUTS if self.has(hex, Terrain.HUT) else int(self.has(hex, *BUILDINGS))

    def corner_levels(self, hex: Hex) -> tuple[int, ...]:
        """The six corners go clockwise from the top left."""
        return self.corners.get(hex) or (self.levels[hex],) * 6

    def complex_at(self, hex: Hex) -> CaveComplex | None:
        return next((complex for complex in self.complexes if hex in complex.hexes), None)

    def island_at(self, hex: Hex) -> str | None:
        return next((name for name, hexes in self.islands.items() if hex in hexes), None)
