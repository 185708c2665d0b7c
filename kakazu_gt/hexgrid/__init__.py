"""Hexes, hexsides, facings and their names."""

from kakazu_gt.hexgrid.grid import Grid, facing_name, hex_list, list_items
from kakazu_gt.hexgrid.hexes import CORNERS, DIRECTIONS, Hex, Hexside, front_sides, middle_of, opposite

__all__ = [
    "CORNERS",
    "DIRECTIONS",
    "Grid",
    "Hex",
    "Hexside",
    "facing_name",
    "front_sides",
    "hex_list",
    "list_items",
    "middle_of",
    "opposite",
]
