"""The artwork of VASL's two boards (bdKR and bdGT, version 1.0) as masks, one value a pixel.

The boards are not ours and are not in this repository: pass the path of your own copy.
"""

import zipfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from kakazu_gt.board import BUILDINGS, Board, Feature, Terrain
from kakazu_gt.hexgrid import Hex

SIZES = {"KR": (1451, 2023), "GT": (1613, 1310)}  # Height and width. A credit strip lies below KR.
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

GT_GROUND = {
    -1: [
        (119, 215, 255),
        (171, 231, 255),
        (120, 209, 246),
        (112, 220, 214),
        (248, 216, 160),
        (234, 188, 108),
    ],
    0: [(136, 152, 0), (155, 171, 0), (179, 179, 47)],
    1: [(207, 175, 83), (207, 161, 81)],
    2: [(167, 107, 11), (167, 99, 11)],
    3: [(119, 67, 0)],
}
GT_INK = [(0, 0, 0), (255, 255, 255), (136, 135, 135), (0, 0, 255), (255, 255, 10)]
JUNGLE = [(47, 131, 47), (59, 55, 19)]
GT_ROOFS = [
    *(
        (147, 95, 35),
        (163, 111, 7),
        (153, 99, 43),
        (120, 67, 0),
        (115, 115, 115),
        (70, 70, 70),
        (103, 103, 103),
    ),
    *((200, 175, 83), (232, 190, 46), (255, 209, 23), (163, 115, 63)),
]


@dataclass(frozen=True)
class Artwork:
    """Arrays indexed [y, x]. `level` is the ground painted at or under each pixel; the rest are masks.

    Jungle is in `woods`.
    """

    level: np.ndarray
    woods: np.ndarray
    buildings: np.ndarray
    brush: np.ndarray
    grain: np.ndarray
    marsh: np.ndarray
    gully: np.ndarray
    road: np.ndarray
    bridge: np.ndarray
    huts: np.ndarray


def to_pixels(point: tuple[float, float]) -> np.ndarray:
    """The x and y of a point of the hex lattice, good to a pixel."""
    return np.array([56.177 * point[0] / 3 - 0.3, 64.497 * (point[1] - 1) / 2 - 0.4])


def look(array: np.ndarray, points: np.ndarray) -> np.ndarray:
    """The values at these points. One that is off the board takes the nearest edge's."""
    pixels = np.minimum(np.maximum(np.rint(points).astype(int), 0), (array.shape[1] - 1, array.shape[0] - 1))
    return array[pixels[..., 1], pixels[..., 0]]


def map_name(archive: str | Path) -> str:
    with zipfile.ZipFile(archive) as files:
        for name in SIZES:
            if f"bd{name}.gif" in files.namelist():
                return name
    raise ValueError(f"{archive} is neither the KR board nor the GT board.")


def read_picture(archive: str | Path) -> np.ndarray:
    name = map_name(archive)
    with zipfile.ZipFile(archive) as files, files.open(f"bd{name}.gif") as gif:
        picture = np.array(Image.open(gif).convert("RGB"))[: SIZES[name][0]]
    if picture.shape[:2] != SIZES[name]:
        raise ValueError(f"{archive} is not version 1.0 of the {name} board.")
    return picture


def read_artwork(archive: str | Path, board: Board) -> Artwork:
    """`board` only says where to look for houses, cliffs and the bridge."""
    return {"KR": _ridge, "GT": _islands}[map_name(archive)](read_picture(archive), board)


def _islands(picture: np.ndarray, board: Board) -> Artwork:
    printed = _packed(picture)
    colours = _fill(printed, ~_painted(printed, GT_INK))
    hexes = list(board.grid)
    owner = _owners(hexes, printed.shape)
    roofs = ndimage.binary_opening(_solid(_painted(colours, GT_ROOFS)), EIGHT_WAYS)

    def roofs_in(*kinds: Terrain) -> np.ndarray:
        return roofs & np.isin(owner, [hexes.index(hex) for hex in board.hexes_with(*kinds)])

    roofs &= ~ndimage.binary_propagation(roofs_in(Terrain.WOODEN_PIER), mask=roofs)  # Piers share the browns.
    stated = np.full(printed.shape, UNKNOWN, np.int8)
    for level, palette in GT_GROUND.items():
        stated[_patches(_painted(colours, palette), 12)] = level
    none = np.zeros(printed.shape, bool)
    return Artwork(
        level=_fill(stated, stated != UNKNOWN),
        woods=ndimage.binary_opening(_solid(_painted(colours, JUNGLE)), EIGHT_WAYS),
        buildings=roofs_in(*BUILDINGS),
        huts=roofs_in(Terrain.HUT),
        **dict.fromkeys(("brush", "grain", "marsh", "gully", "road", "bridge"), none),
    )


def _ridge(picture: np.ndarray, board: Board) -> Artwork:
    printed = _packed(picture)
    colours = _fill(printed, ~_painted(printed, INK))  # As if there were no grid and no lettering.
    hexes = list(board.grid)
    owner = _owners(hexes, printed.shape)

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
        huts=np.zeros_like(bridge),
    )


def _packed(picture: np.ndarray) -> np.ndarray:
    return picture.astype(np.int32) @ np.array([1 << 16, 1 << 8, 1], np.int32)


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


def _owners(hexes: list[Hex], shape: tuple[int, ...]) -> np.ndarray:
    """For each pixel, the index of its hex."""
    height, width = shape
    dots = np.full((height + 2, width + 2), -1, np.int16)
    for index, hex in enumerate(hexes):
        x, y = np.rint(to_pixels(hex.centre)).astype(int)
        dots[y, x] = index
    return _fill(dots, dots >= 0)[:height, :width]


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
