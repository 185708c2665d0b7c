"""The symbols, each drawn once about the origin, in scene units (a hex is 64 high)."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from kakazu_gt.board import Terrain
from kakazu_gt.render.scenery.display_list import Ink
from kakazu_gt.render.scenery.drawing.geometry import turned
from kakazu_gt.render.scenery.drawing.sheet import Part, Symbol

# Pixels a scene unit below which a detail is left out.
TEXTURE = 0.3
FINE = 0.6

CLIFF = "#4a3d32"
_SHADOW = Ink("#38201a10", min_scale=FINE)


def _lines(*lines: list[complex]) -> QPainterPath:
    path = QPainterPath()
    for points in lines:
        path.addPolygon(QPolygonF([QPointF(point.real, point.imag) for point in points]))
    return path


def _shapes(*outlines: list[complex]) -> QPainterPath:
    return _lines(*([*points, points[0]] for points in outlines))


def _box(length: float, width: float, middle: complex = 0) -> list[complex]:
    return [middle + complex(x * length, y * width) / 2 for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _disc(radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(), radius, radius)
    return path


def _star(points: int, outer: float, inner: float) -> QPainterPath:
    """The star is slightly ragged."""
    radii = [inner if n % 2 else outer * (1 - 0.06 * (n * n % 5)) for n in range(2 * points)]
    return _shapes([turned(n / len(radii)) * radius for n, radius in enumerate(radii)])


def _rosette(lobes: int, waist: float, bulge: float, sweep: float = 0) -> QPainterPath:
    """Round lobes make a tree's crown. With a small waist they make fronds."""
    path = QPainterPath(QPointF(waist, 0))
    for lobe in range(lobes):
        control = turned((lobe + 0.5 + sweep) / lobes) * bulge * (1 - 0.05 * (lobe % 3))
        end = turned((lobe + 1) / lobes) * waist
        path.quadTo(control.real, control.imag, end.real, end.imag)
    return path


def _tree(radius: float, dark: str, middle: str, light: str) -> Symbol:
    return (
        Part(Ink(dark), _rosette(7, radius * 0.92, radius * 1.42), radius * (0.06 + 0.1j)),
        Part(
            Ink(middle, min_scale=TEXTURE), _rosette(6, radius * 0.7, radius * 1.1), radius * (-0.04 - 0.05j)
        ),
        Part(Ink(light, min_scale=FINE), _rosette(4, radius * 0.3, radius * 0.6), radius * (-0.2 - 0.26j)),
    )


def _house(length: float, width: float, light: str, middle: str, dark: str, edge: str) -> Symbol:
    """A house is a hipped roof, seen from above."""
    walls = north_west, north_east, south_east, south_west = _box(length, width)
    ridge = (length - width * 0.8) / 2
    hips = _lines([north_west, -ridge, south_west], [north_east, ridge, south_east], [-ridge, ridge])
    return (
        Part(_SHADOW, _shapes(walls), 1.5 + 1.9j),
        Part(Ink(middle), _shapes(walls)),
        Part(Ink(light), _shapes([north_west, north_east, ridge, -ridge])),
        Part(Ink(dark), _shapes([south_east, south_west, -ridge, ridge])),
        Part(Ink(edge, 0.45, FINE), hips),
        Part(Ink(edge, 0.9), _shapes(walls)),
    )


def _wreckage(outline: list[complex], colour: str, shadow: str) -> Symbol:
    return Part(Ink(shadow), _shapes(outline), 0.7 + 0.9j), Part(Ink(colour), _shapes(outline))


# Textures

WAVE = (Part(Ink("#93c3e0", 1.3), _lines([x + 1.3j * turned(x / 10).real for x in range(-10, 11)])),)
RIPPLE = (Part(Ink("#b4e0ea", 1.1, min_scale=0.3), _lines([-4, 4])),)
SAND_GRAIN = (Part(Ink("#bf9f5c", min_scale=TEXTURE), _shapes(_box(1.4, 1.4))),)
SCRUB = (
    Part(
        Ink("#2c5222", 0.9, TEXTURE), _lines([-2.6 - 0.8j, -1 + 1.6j], [-2.2j, 1.6j], [2.6 - 0.8j, 1 + 1.6j])
    ),
)
BUSH = (Part(Ink("#376630", min_scale=TEXTURE), _rosette(5, 2.2, 3.5)),)
REEDS = (
    Part(Ink("#3a7f98", 0.9, TEXTURE), _lines([-4.6 + 1.6j, 4.6 + 1.6j], [-2.4 + 3.5j, 2.4 + 3.5j])),
    Part(
        Ink("#2f5540", 0.7, TEXTURE),
        _lines([-2.4 - 1.8j, -1.3 + 1.2j], [-3.4j, 1.2j], [2.4 - 1.8j, 1.3 + 1.2j]),
    ),
)
CANOPIES = {  # the shade between the trees, and one tree
    Terrain.WOODS: ("#38663a", _tree(6.0, "#38663a", "#558f48", "#7fb25e")),
    Terrain.JUNGLE: (
        "#17452f",
        (
            Part(Ink("#17452f"), _rosette(6, 5.4, 8.0), 0.3 + 0.5j),
            Part(Ink("#338452", min_scale=TEXTURE), _rosette(7, 1.6, 11.5, 0.25), -0.3 - 0.4j),
            Part(Ink("#79bd68", min_scale=FINE), _rosette(5, 0.6, 5.6, 0.25), -0.7 - 0.9j),
        ),
    ),
}

# On hexsides and ways. They lie along the x axis, but a tooth points along it.

CLIFF_TOOTH = (Part(Ink(CLIFF), _shapes([-2.9j, 3.4 - 2j, 8.5 + 0.3j, 4 + 1.5j, 2.9j])),)
HEDGE_BUSH = (
    Part(Ink("#2f5c34"), _rosette(5, 2.3, 3.5)),
    Part(Ink("#5d9a4e", min_scale=FINE), _disc(1.3), -0.3 - 0.4j),
)
WALL_JOINT = (Part(Ink("#77746e", 0.6, FINE), _lines([-1.5j, 1.5j])),)
BRIDGE = (
    Part(_SHADOW, _shapes(_box(28, 14)), 1.4 + 1.8j),
    Part(Ink("#e2ddd0"), _shapes(_box(28, 13))),
    Part(
        Ink("#4d4a46", 2.2),
        _lines(
            *([-18 + 10j * side, -14 + 6.5j * side, 14 + 6.5j * side, 18 + 10j * side] for side in (-1, 1))
        ),
    ),
)


class Deck(NamedTuple):
    """A deck is how a pier looks. `length` is stamped along it at every `DECK_LENGTH`."""

    colour: str
    edge: Ink
    length: Symbol
    half_width: float


DECK_LENGTH = 8.0
DECKS = {
    Terrain.WOODEN_PIER: Deck(
        "#c79a62",
        Ink("#5f4126", 0.8),
        (
            Part(Ink("#7c5732", 0.45, FINE), _lines(*([x - 5j, x + 5j] for x in (-2.67, 0, 2.67)))),
            Part(Ink("#4c331e"), _shapes(_box(2, 2, -5.8j), _box(2, 2, 5.8j))),
        ),
        half_width=5.0,
    ),
    Terrain.STONE_PIER: Deck(
        "#c9c6bd",
        Ink("#5c5a56", 1.3),
        (
            Part(
                Ink("#85827b", 0.5, TEXTURE),
                _lines(
                    [-4 - 2j, 4 - 2j],
                    [-4 + 2j, 4 + 2j],
                    [-2 - 6j, -2 - 2j],
                    [2 - 2j, 2 + 2j],
                    [-2 + 2j, -2 + 6j],
                ),
            ),
        ),
        half_width=6.0,
    ),
}

# Things that stand in a hex

ORCHARD_TREE = (
    Part(_SHADOW, _disc(6.2), 1.8 + 2.3j),
    Part(Ink("#27502a"), _rosette(9, 5.6, 7.9)),
    Part(Ink("#4f9140"), _rosette(7, 3.9, 6.0), -0.4 - 0.5j),
    Part(Ink("#9ccb68", min_scale=FINE), _rosette(4, 1.3, 2.9), -1.4 - 1.7j),
)
PALM_TREE = (
    Part(_SHADOW, _star(7, 9.0, 2.2), 1.2 + 1.5j),
    Part(Ink("#2f6b3c"), _star(7, 9.4, 2.6)),
    Part(Ink("#6aa856", min_scale=FINE), _star(7, 6.8, 1.0)),
    Part(Ink("#6b4a26", min_scale=FINE), _disc(1.0)),
)

_ROCK = [-6 + 1j, -4 - 4j, 1 - 5.6j, 5.4 - 2.2j, 6 + 2.6j, 1.6 + 5j, -3.6 + 4.6j]
CRAG = (
    Part(_SHADOW, _shapes(_ROCK), 1.3 + 1.6j),
    Part(Ink("#eeebe3"), _shapes(_ROCK)),
    Part(Ink("#a7a39b"), _shapes([-0.4 - 1j, *_ROCK[3:]])),
    Part(Ink("#6c6862", 0.4, FINE), _lines([_ROCK[2], -0.4 - 1j, _ROCK[5]])),
    Part(Ink("#4f4b46", 0.8), _shapes(_ROCK)),
)
SHELLHOLE = (
    Part(Ink("#b09468"), _star(9, 6.6, 4.2)),
    Part(Ink("#5c4630"), _disc(3.2)),
    Part(Ink("#8d7250", min_scale=FINE), _disc(2.1), 0.7 + 0.8j),
)

_WOOD = ("#d49a5e", "#b97a45", "#955c33", "#4a2e1a")
WOODEN_BUILDING = _house(23, 16, *_WOOD)
STONE_BUILDING = _house(24, 16, "#cfcfcf", "#a6a7aa", "#808286", "#38393c")
HUT = _house(20, 13, "#f2dc8e", "#dcbf68", "#bd9c4c", "#6b5224")

# Wreckage

_TRUNK = [-7.5 - 1.3j, 2 - 1j, 5 - 3.8j, 5.6 - 3.2j, 4 - 0.8j, 8 - 0.4j, 5.6, 7 + 0.9j, -7 + 1.3j, -6]
_LOG = [-5.5 - 1.3j, 5.8 - 1.1j, 3.8, 5 + 1.2j, -6 + 1.3j, -4.6]
_STONE = [-2.6 - 1.5j, 0.6 - 2.6j, 2.9 - 0.4j, 1.7 + 2.2j, -1.9 + 2j]
_PLANK, _BLOCK = _box(14, 2.6), _box(6.4, 4.4)
_BARK = "#b4402c1c"  # It is translucent, and so darker than the ground at any level.
DEBRIS = (
    (Part(Ink(_BARK), _shapes(_TRUNK)), Part(Ink("#c4a374", min_scale=FINE), _shapes(_box(7, 0.6, -1.5)))),
    _wreckage(_STONE, "#d6d2c9", "#5a534b"),
    (Part(Ink(_BARK), _shapes(_LOG)),),
)
SPLINTERS = (
    (Part(Ink("#90402c1c", min_scale=TEXTURE), _shapes([-2.8 - 0.6j, 3, -2.4 + 0.6j])),),
    (Part(Ink("#80403a36", min_scale=TEXTURE), _shapes([-1.2 - 0.9j, 1.4 - 0.5j, 1.2j])),),
)
PLANKS = [_wreckage(_PLANK, colour, "#4f321c") for colour in ("#a8733f", "#e0b67c", "#c99558")]
BLOCKS = [_wreckage(_BLOCK, "#dfdeda", "#54565b"), _wreckage(_STONE, "#bdbebf", "#54565b")]
