"""Prints a map's `spot_levels` and `extents`, as read from its VASL board.

.venv/bin/python benchmarks/board_facts.py path/to/bdKR
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from board_pixels import Artwork, look, map_name, read_artwork, to_pixels

from kakazu_gt.board import PIERS, SPOT_RING, Board, Feature, Terrain
from kakazu_gt.files.maps import load_map
from kakazu_gt.hexgrid import CORNERS, Hex

_CORNERS = np.array([to_pixels(corner) - to_pixels((0, 0)) for corner in CORNERS])
MIDDLES = (_CORNERS + np.roll(_CORNERS, -1, axis=0)) / 2
TIPS = np.stack([_CORNERS, MIDDLES], axis=1).reshape(-1, 2)
TENTH = np.hypot(*MIDDLES[0]) / 10
_SQUARE = np.stack(np.meshgrid(np.arange(-38, 39), np.arange(-38, 39)), axis=-1).reshape(-1, 2)
HEX_PIXELS = _SQUARE[(_SQUARE @ MIDDLES.T / (MIDDLES**2).sum(axis=1)).max(axis=1) <= 1]
CLEAR_OF_CLIFF = 0.85  # At a cliff each hex keeps its own level, so its middle is read this far out.


def spot_levels(board: Board, art: Artwork) -> Iterator[str]:
    """A flat hex is left out, unless a wall or hedge parts it from another level."""
    walls = board.hexsides_with(Feature.WALL) | board.hexsides_with(Feature.HEDGE)
    for hex in sorted(set(board.grid) - board.hexes_with(*PIERS)):
        dot, level = to_pixels(hex.centre), board.levels[hex]
        out = [
            [CLEAR_OF_CLIFF if Feature.CLIFF in board.features(hex, other) else 1]
            for other in hex.neighbours()
        ]
        rings = [look(art.level, dot + ring).tolist() for ring in (SPOT_RING * TIPS, MIDDLES * out)]
        around = [board.levels[other] for wall in walls if hex in wall for other in wall]
        if {*rings[0], *rings[1], *board.corner_levels(hex), *around} != {level}:
            yield f"  {hex}: {', '.join(' '.join(map(str, ring)) for ring in rings)}"


def extents(board: Board, art: Artwork) -> Iterator[str]:
    masks = {
        Terrain.WOODS: art.woods,
        Terrain.JUNGLE: art.woods,
        Terrain.WOODEN_BUILDING: art.buildings,
        Terrain.STONE_BUILDING: art.buildings,
        Terrain.HUT: art.huts,
        Terrain.BRUSH: art.brush,
        Terrain.GRAIN: art.grain,
        Terrain.MARSH: art.marsh,
    }
    for kind, mask in masks.items():
        if hexes := sorted(board.hexes_with(kind)):
            yield f"  {kind}:"
            yield from (f"    {hex}: {' '.join(_extents(hex, mask))}" for hex in hexes)


def _extents(hex: Hex, mask: np.ndarray) -> Iterator[str]:
    """Threads are laid square to each spoke, a pixel apart. Two pixels of cover under one are a hit."""
    covered = HEX_PIXELS[look(mask, to_pixels(hex.centre) + HEX_PIXELS)]
    for tip in TIPS:
        offsets = np.rint(covered @ tip / np.hypot(*tip)).astype(int)
        hits = np.bincount(offsets[offsets >= 0], minlength=45) >= 2
        solid = round(max(np.argmin(hits) - 1, 0) / TENTH)
        furthest = round(max(np.flatnonzero(hits), default=0) / TENTH)
        yield str(solid) if solid == furthest else f"{solid}-{furthest}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Read a map's facts for LOS from its board.")
    parser.add_argument("archive", type=Path, help="VASL's bdKR or bdGT, version 1.0")
    archive = parser.parse_args().archive
    board = load_map(map_name(archive))
    art = read_artwork(archive, board)
    print("# Ground level two thirds of the way along each spoke, and then at the middle of each hexside.")
    print("spot_levels:", *spot_levels(board, art), sep="\n")
    print("\n# How wide of the dot a line can pass, on the side of each spoke, and still cross the cover.")
    print("extents:", *extents(board, art), sep="\n")


if __name__ == "__main__":
    main()
