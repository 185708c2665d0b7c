"""What is printed on a map: terrain, levels and regions. No rulings."""

from kakazu_gt.board.board import SPOKES, SPOT_RING, Board, CaveComplex, Exit, Extent, SpotLevels
from kakazu_gt.board.terrain import (
    BUILDINGS,
    HOUSES,
    OCEAN,
    PATCHES,
    PIERS,
    RUBBLE,
    SEA,
    SEASIDE,
    Clearance,
    Feature,
    Terrain,
)

__all__ = [
    "BUILDINGS",
    "HOUSES",
    "OCEAN",
    "PATCHES",
    "PIERS",
    "RUBBLE",
    "SEA",
    "SEASIDE",
    "SPOKES",
    "SPOT_RING",
    "Board",
    "CaveComplex",
    "Clearance",
    "Exit",
    "Extent",
    "Feature",
    "SpotLevels",
    "Terrain",
]
