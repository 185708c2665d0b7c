"""What is printed on a map: terrain, levels and regions. No rulings."""

from kakazu_gt.board.board import Board, CaveComplex, Exit
from kakazu_gt.board.terrain import (
    BUILDINGS,
    HOUSES,
    OCEAN,
    PATCHES,
    PIERS,
    RUBBLE,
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
    "Board",
    "CaveComplex",
    "Clearance",
    "Exit",
    "Feature",
    "Terrain",
]
