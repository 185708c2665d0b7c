"""Finds room in each hex for its buildings, trees and rocks."""

from collections import defaultdict
from typing import NamedTuple

import shapely

from kakazu_gt.board import HOUSES, Board, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.cover_extents import reach_of
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    at,
    dice,
    grown,
    outwards,
    turned,
    union,
    unit,
)
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot, Symbol

# Each symbol has a place from the centre dot, and a pose, whose length is its size.
_Layout = tuple[tuple[complex, complex], ...]


class _Group(NamedTuple):
    """A group's symbols stand together in a hex, given room."""

    symbol: Symbol
    radius: float
    layout: _Layout
    jitter: float
    tilt: float  # in turns, either way


# The layouts leave the top of the hex to its name. Those listed first choose their places first.
_GROUPS = {
    Terrain.STONE_BUILDING: _Group(symbols.STONE_BUILDING, 12, (), 1, 0.04),
    Terrain.WOODEN_BUILDING: _Group(symbols.WOODEN_BUILDING, 12, (), 1, 0.04),
    Terrain.HUT: _Group(symbols.HUT, 11, (), 1.5, 0.08),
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
_HOUSE_LAYOUTS: dict[int, _Layout] = {  # by their number; a pose of -1j runs north and south
    1: ((1j, 1.3),),
    2: ((-13 - 4j, -0.9j), (11 + 9j, 0.9)),
    3: ((-14 - 5j, -0.85j), (11 - 8j, 0.8), (4 + 16j, 0.85)),
    4: ((-12 - 9j, 0.75), (13 - 7j, -0.8j), (10 + 15j, 0.7), (-12 + 12j, -0.75j)),
    5: ((-10 - 14j, 0.6), (10 - 14j, 0.6), (19 + 4j, -0.6j), (19j, 0.7), (-19 + 4j, -0.6j)),
    6: (
        (-9 - 15j, 0.5),
        (9 - 15j, 0.5),
        (20 + 1j, -0.5j),
        (9 + 18j, 0.5),
        (-9 + 18j, 0.5),
        (-20 + 1j, -0.5j),
    ),
}
_HOUSE_SPAN = 30.0  # from corner to corner at a size of 1, with a margin
_SPARE_PLACES = [radius * turned(step / 12) for radius in (0, 10, 17, 23) for step in range(12)]


def draw_symbols(sheet: Sheet, board: Board, ways: Shape, water: Shape) -> None:
    # A palm may lean over the water's edge, but nothing stands on a road.
    obstacles = union([ways, grown(water, -2)])
    taken: defaultdict[Hex, list[tuple[complex, float]]] = defaultdict(list)
    for kind, group in _GROUPS.items():
        spots = []
        for hex in sorted(board.hexes_with(kind)):
            if kind in HOUSES:
                houses = group._replace(layout=_house_layout(board, hex, kind))
                spots += _spots(hex, houses, obstacles, taken[hex], least=len(houses.layout))
            else:
                spots += _spots(hex, group, obstacles, taken[hex], least=1)
        sheet.stamp(group.symbol, spots)


def _house_layout(board: Board, hex: Hex, kind: Terrain) -> _Layout:
    """A lone building lies as its extents say, and is no longer than they allow."""
    layout = _HOUSE_LAYOUTS[board.building_count(hex)]
    if len(layout) == 1 and (reach := reach_of(board, hex, kind)):
        middle, heading, length, _ = reach.oblong()
        sunny = heading if (heading / turned(-1 / 8)).real > 0 else -heading  # The light slope faces the sun.
        return ((middle, sunny * min(abs(layout[0][1]), length / _HOUSE_SPAN)),)
    if dice(hex, "mirror").random() < 0.5:  # A village is not one farm over and over.
        return layout
    return tuple((-place.conjugate(), pose) for place, pose in layout)


def _spots(
    hex: Hex, group: _Group, obstacles: Shape, taken: list[tuple[complex, float]], least: int
) -> list[Spot]:
    """Each symbol goes as near its usual place as there is room. What it uses is added to `taken`.

    At least `least` of them show, even if they must shrink to squeeze in.
    """
    dot, roll = at(hex.centre), dice(hex, "sites").uniform
    nearby = shapely.clip_by_rect(obstacles, dot.real - 48, dot.imag - 48, dot.real + 48, dot.imag + 48)

    def room(place: complex) -> float:
        gaps = [29 - outwards(place)]
        gaps += [abs(place - other) - radius for other, radius in taken]
        if not nearby.is_empty:
            gaps.append(nearby.distance(shapely.Point((dot + place).real, (dot + place).imag)) - 0.5)
        return min(gaps)

    spots: list[Spot] = []
    for usual, pose in group.layout:
        size = abs(pose)
        usual += complex(roll(-1, 1), roll(-1, 1)) * group.jitter
        places = [usual, *sorted(_SPARE_PLACES, key=lambda place: abs(place - usual))]
        place = next((place for place in places if room(place) >= group.radius * size), None)
        if place is None:
            if len(spots) >= least:
                continue
            place = max(places, key=room)
            size = max(room(place) / group.radius, 0.4)
        taken.append((place, group.radius * size))
        spots.append(Spot(dot + place, size * unit(pose) * turned(roll(-group.tilt, group.tilt))))
    return spots
