"""The kinds of printed terrain. The values are the words of map files and JSON."""

from collections.abc import Set
from enum import StrEnum


class Terrain(StrEnum):
    OPEN = "open"
    GRAIN = "grain"
    BRUSH = "brush"
    WOODS = "woods"
    ORCHARD = "orchard"
    PALM = "palm"
    JUNGLE = "jungle"
    CRAG = "crag"
    MARSH = "marsh"
    DEBRIS = "debris"
    SHELLHOLES = "shellholes"
    GULLY = "gully"
    BRIDGE = "bridge"
    ROAD = "road"
    WOODEN_BUILDING = "wooden_building"
    STONE_BUILDING = "stone_building"
    HUT = "hut"
    WOODEN_RUBBLE = "wooden_rubble"
    STONE_RUBBLE = "stone_rubble"
    BEACH = "beach"
    SHALLOW_OCEAN = "shallow_ocean"
    DEEP_OCEAN = "deep_ocean"
    WOODEN_PIER = "wooden_pier"
    STONE_PIER = "stone_pier"

    @property
    def words(self) -> str:
        """A terrain is named as a player would say it."""
        return _WORDS.get(self) or self.replace("_", " ")


_WORDS = {Terrain.OPEN: "Open Ground", Terrain.PALM: "palm trees", Terrain.HUT: "huts"}


class Feature(StrEnum):
    """A feature lies on a hexside. A road or gully crosses it.

    `OCEAN` is all water between land or pier hexes; a `DIP` lies a level below both hexes.
    """

    CLIFF = "cliff"
    WALL = "wall"
    HEDGE = "hedge"
    ROAD = "road"
    GULLY = "gully"
    OCEAN = "ocean"
    DIP = "dip"


class Clearance(StrEnum):
    """A clearance is the room between a wood or building and one of its hexsides."""

    TOUCHES = "touches"
    NARROW = "narrow"  # for Infantry only
    TIGHT = "tight"  # too fine to call for a vehicle
    CLEAR = "clear"


BUILDINGS = frozenset({Terrain.WOODEN_BUILDING, Terrain.STONE_BUILDING})
HOUSES = BUILDINGS | {Terrain.HUT}
# These grow in patches, which may or may not run on into the next hex.
PATCHES = frozenset({Terrain.GRAIN, Terrain.BRUSH, Terrain.WOODS, Terrain.JUNGLE, Terrain.MARSH})
RUBBLE = frozenset({Terrain.WOODEN_RUBBLE, Terrain.STONE_RUBBLE})
OCEAN = frozenset({Terrain.SHALLOW_OCEAN, Terrain.DEEP_OCEAN})
PIERS = frozenset({Terrain.WOODEN_PIER, Terrain.STONE_PIER})
SEA = OCEAN | PIERS
SEASIDE = SEA | {Terrain.BEACH}
SEA_LEVEL = -1


def can_share_a_hex(terrain: Set[Terrain]) -> bool:
    """An ocean or pier hex holds no other terrain."""
    return len(terrain) < 2 or terrain.isdisjoint(SEA)


def fixed_level(terrain: Set[Terrain]) -> int | None:
    """Beach and ocean are always at level -1, and a pier at 0 (G13.21, G13.4, G13.7). Land has any level."""
    if terrain.isdisjoint(SEASIDE):
        return None
    return SEA_LEVEL if terrain.isdisjoint(PIERS) else 0


def can_border(feature: Feature, terrain: Set[Terrain]) -> bool:
    """A gully crosses only the sides of a gully hex, and an all-water hexside borders no ocean hex."""
    if feature is Feature.GULLY:
        return Terrain.GULLY in terrain
    return feature is not Feature.OCEAN or terrain.isdisjoint(OCEAN)
