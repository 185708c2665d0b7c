"""Finds room in each hex for its buildings, trees and rocks."""

from collections import defaultdict
from typing import NamedTuple

import shapely

from kakazu_gt.board import Board, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    at,
    dice,
    grown,
    outwards,
    turned,
    union,
)
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot, Symbol


class _Group(NamedTuple):
    """A group's symbols stand together in a hex, given room."""

    symbol: Symbol
    radius: float
    layout: tuple[tuple[complex, float], ...]  # each one's place from the centre dot, and its size
    jitter: float
    tilt: float  # in turns, either way


# The layouts leave the top of the hex to its name. Those listed first choose their places first.
_GROUPS = {
    Terrain.STONE_BUILDING: _Group(symbols.STONE_BUILDING, 12, ((1j, 1.3),), 0, 0.07),
    Terrain.WOODEN_BUILDING: _Group(symbols.WOODEN_BUILDING, 11, ((-3 - 2j, 1.1), (9 + 16j, 0.6)), 1, 0.08),
    Terrain.HUT: _Group(symbols.HUT, 8, ((-11 - 6j, 1), (12 - 4j, 0.9), (13j, 1)), 1.5, 0.1),
    Terrain.CRAG: _Group(
        symbols.CRAG,
        5.5,
        ((-14 - 8j, 1.1), (12 - 10j, 0.9), (18 + 6j, 1), (2 + 17j, 1.25), (-15 + 10j, 0.85)),
        2,
        0.1,
    ),
    Terrain.PALM: _Group(
        symbols.PALM_TREE, 7, ((-13 - 8j, 1), (13 - 9j, 1), (11 + 13j, 1), (-11 + 14j, 1)), 2.5, 0.5
    ),
    Terrain.ORCHARD: _Group(
        symbols.ORCHARD_TREE, 5.5, ((-12 - 9j, 1), (12 - 9j, 1), (12 + 13j, 1), (-12 + 13j, 1)), 0, 0.5
    ),
    Terrain.SHELLHOLES: _Group(
        symbols.SHELLHOLE,
        5,
        ((-15 - 7j, 1), (11 - 12j, 0.75), (18 + 5j, 1.1), (3 + 18j, 0.9), (-13 + 13j, 0.7)),
        3,
        0.5,
    ),
}
_SPARE_PLACES = [radius * turned(step / 12) for radius in (0, 10, 17, 23) for step in range(12)]


def draw_symbols(sheet: Sheet, board: Board, ways: Shape, water: Shape) -> None:
    # A palm may lean over the water's edge, but nothing stands on a road.
    obstacles = union([ways, grown(water, -2)])
    taken: defaultdict[Hex, list[tuple[complex, float]]] = defaultdict(list)
    for kind, group in _GROUPS.items():
        hexes = sorted(board.hexes_with(kind))
        sheet.stamp(
            group.symbol, [spot for hex in hexes for spot in _spots(hex, group, obstacles, taken[hex])]
        )


def _spots(hex: Hex, group: _Group, obstacles: Shape, taken: list[tuple[complex, float]]) -> list[Spot]:
    """Each symbol goes as near its usual place as there is room. What it uses is added to `taken`."""
    dot, roll = at(hex.centre), dice(hex, "sites").uniform
    nearby = shapely.clip_by_rect(obstacles, dot.real - 48, dot.imag - 48, dot.real + 48, dot.imag + 48)

    def room(place: complex) -> float:
        gaps = [29 - outwards(place)]
        gaps += [abs(place - other) - radius for other, radius in taken]
        if not nearby.is_empty:
            gaps.append(nearby.distance(shapely.Point((dot + place).real, (dot + place).imag)) - 0.5)
        return min(gaps)

    spots: list[Spot] = []
    for usual, size in group.layout:
        usual += complex(roll(-1, 1), roll(-1, 1)) * group.jitter
        places = [usual, *sorted(_SPARE_PLACES, key=lambda place: abs(place - usual))]
        place = next((place for place in places if room(place) >= group.radius * size), None)
        if place is None:
            if spots:
                continue
            place = max(places, key=room)  # The terrain must show, so one small symbol squeezes in.
            size = max(room(place) / group.radius, 0.4)
        taken.append((place, group.radius * size))
        spots.append(Spot(dot + place, size * turned(roll(-group.tilt, group.tilt))))
    return spots
