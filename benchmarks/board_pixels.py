"""The artwork of VASL's Kakazu Ridge board (bdKR, version 1.0) as masks, one value a pixel.

The board is not ours and is not in this repository: pass the path of your own copy.
"""

import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from kakazu_gt.board import BUILDINGS, Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex

WIDTH, HEIGHT = 2023, 1451  # A credit strip lies below.
UNKNOWN = -9
EIGHT_WAYS = np.ones((3, 3), bool)

GROUND = {
    -3: [(72, 101, 51)],
    -2: [(87, 118, 64)],
    -1: [(122, 154, 98), (93, 116, 76)],  # A second colour is the shadow of a hedge, wall or house.
    0: [(140, 188, 104), (109, 160, 72)],
    1: [(216, 168, 142), (201, 134, 97)],
    2: [(201, 142, 113)],
    3: [(147, 90, 35)],
    4: [(95, 59, 23)],
}
# Brush, its tufts, roads and orchards have a slightly different colour on each level.
BRUSH = {level: [(122 + level, 176, 112), (67, 65 + level, 27)] for level in GROUND}
ROAD = {level: [(231 + level, 227, 143)] for level in GROUND}
ORCHARD = {level: [(50, 94 + level, 50)] for level in GROUND}
INK = [(0, 0, 0), (255, 255, 255), (254, 254, 254), (255, 255, 11)]
WOODS = [(36, 74, 36), (54, 51, 28)]
GRAIN = [(255, 255, 127)]
MARSH = [(58, 81, 53), (51, 0, 19)]
GULLY = [(114, 125, 81), (69, 63, 27), (116, 94, 68)]
CLIFF = [(61, 55, 19)]
DECK = [(227, 227, 143), (214, 215, 95)]
ROOFS = [
    *((141, 88, 37), (109, 69, 29), (203, 128, 55), (157, 98, 41), (173, 108, 45), (207, 138, 71)),
    *((125, 78, 33), (188, 118, 50), (129, 83, 39), (189, 118, 49), (148, 96, 35)),
]


@dataclass(frozen=True)
class Artwork:
    """Arrays indexed [y, x]. `level` is the ground painted at or under each pixel; the rest are masks."""

    level: np.ndarray
    woods: np.ndarray
    buildings: np.ndarray
    brush: np.ndarray
    grain: np.ndarray
    marsh: np.ndarray
    gully: np.ndarray
    road: np.ndarray
    bridge: np.ndarray


def to_pixels(point: tuple[float, float]) -> np.ndarray:
    """The x and y of a point of the hex lattice, good to a pixel."""
    return np.array([56.177 * point[0] / 3 - 0.3, 64.497 * (point[1] - 1) / 2 - 0.4])


def read_picture(archive: str | Path) -> np.ndarray:
    with zipfile.ZipFile(archive) as files, files.open("bdKR.gif") as gif:
        picture = np.array(Image.open(gif).convert("RGB"))[:HEIGHT]
    if picture.shape[:2] != (HEIGHT, WIDTH):
        raise ValueError(f"{archive} is not version 1.0 of the KR board.")
    return picture


def read_artwork(archive: str | Path, board: Board) -> Artwork:
    """`board` only says where to look for houses, cliffs and the bridge."""
    picture = read_picture(archive)
    printed = picture.astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)
    colours = _fill(printed, ~_painted(printed, INK))  # As if there were no grid and no lettering.
    hexes = list(board.grid)
    owner = _owners(hexes)

    def inside(*kinds: Terrain) -> np.ndarray:
        return np.isin(owner, [hexes.index(hex) for hex in board.hexes_with(*kinds)])

    grey = (np.ptp(picture, axis=2) <= 2) & ~_painted(printed, INK)
    clear_of_walls = ndimage.minimum_filter(owner, 9) == ndimage.maximum_filter(owner, 9)
    houses = inside(*BUILDINGS) & clear_of_walls
    # Rubble is drawn in the roofs' browns, so a roof must reach into a building hex. Its holes are grey.
    roofs = _solid(_painted(colours, ROOFS) | (grey & houses), holes=40)
    roofs = ndimage.binary_opening(roofs, EIGHT_WAYS)
    deck = _painted(colours, DECK)
    bridge = _solid((grey | deck) & inside(Terrain.BRIDGE), holes=400)
    return Artwork(
        level=_levels(printed, owner, hexes, board),
        woods=_solid(_painted(colours, WOODS)),
        buildings=ndimage.binary_propagation(roofs & houses, mask=roofs),
        brush=_solid(_painted(colours, *BRUSH.values())),
        grain=_solid(_painted(colours, GRAIN)),
        marsh=_solid(_painted(colours, MARSH)),
        gully=_solid(_painted(colours, GULLY)),
        road=_solid(_painted(colours, *ROAD.values()) | deck),
        bridge=bridge,
    )


def _painted(colours: np.ndarray, *palettes: list[tuple[int, int, int]]) -> np.ndarray:
    return np.isin(colours, [r << 16 | g << 8 | b for palette in palettes for r, g, b in palette])


def _fill(values: np.ndarray, known: np.ndarray) -> np.ndarray:
    """Each pixel takes the value of the nearest known one."""
    nearest = ndimage.distance_transform_edt(~known, return_distances=False, return_indices=True)
    return values[tuple(nearest)]


def _patches(mask: np.ndarray, least: int, ways: np.ndarray | None = None) -> np.ndarray:
    labels, _ = ndimage.label(mask, ways)
    return mask & (np.bincount(labels.ravel())[labels] >= least)


def _solid(mask: np.ndarray, holes: int = 12) -> np.ndarray:
    """Without stray specks, and without holes of fewer than `holes` pixels."""
    return ~_patches(~_patches(mask, 8, EIGHT_WAYS), holes)


def _owners(hexes: list[Hex]) -> np.ndarray:
    """For each pixel, the index of its hex."""
    dots = np.full((HEIGHT + 2, WIDTH + 2), -1, np.int16)
    for index, hex in enumerate(hexes):
        x, y = np.rint(to_pixels(hex.centre)).astype(int)
        dots[y, x] = index
    return _fill(dots, dots >= 0)[:HEIGHT, :WIDTH]


def _levels(printed: np.ndarray, owner: np.ndarray, hexes: list[Hex], board: Board) -> np.ndarray:
    stated = np.full(printed.shape, UNKNOWN, np.int8)
    for level, palette in GROUND.items():
        ground = _painted(printed, palette)
        if level >= 3:  # Wooden rubble shares these browns: keep only solid ground.
            core = ndimage.binary_erosion(ground, np.ones((5, 5)))
            ground = ndimage.binary_propagation(core, EIGHT_WAYS, ground)
        stated[ground | _painted(printed, BRUSH[level], ROAD[level], ORCHARD[level])] = level
    # Specks of either level show between a cliff's teeth.
    stated[ndimage.binary_dilation(_painted(printed, CLIFF), iterations=2)] = UNKNOWN
    levels = _fill(stated, stated != UNKNOWN)
    for level in GROUND:  # A few tufts and specks have the wrong level's colour. No real hill is so small.
        stated[(levels == level) & ~_patches(levels == level, 300)] = UNKNOWN
    levels = _fill(stated, stated != UNKNOWN)
    # The top of a cliff must not leak into the woods at its foot: such hexes are filled from within.
    boxes = ndimage.find_objects(owner + 1)
    for hex in {hex for hexside in board.hexsides_with(Feature.CLIFF) for hex in hexside}:
        index = hexes.index(hex)
        box = boxes[index]
        here = owner[box] == index
        known = here & (stated[box] != UNKNOWN)
        if known.any():
            levels[box][here] = _fill(stated[box], known)[here]
    return levels
