"""Debris and rubble. Both are Inherent Terrain, so they fill their hexes right up to the hexsides."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

from kakazu_gt.board import Board, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.drawing import symbols
from kakazu_gt.render.scenery.drawing.geometry import (
    Shape,
    at,
    dice,
    grown,
    hexagon,
    inside,
    outwards,
    overlap,
    turned,
    union,
)
from kakazu_gt.render.scenery.drawing.ground import Band, terraces
from kakazu_gt.render.scenery.drawing.sheet import Sheet, Spot, Symbol
from kakazu_gt.render.scenery.palette import ashen


class _Litter(NamedTuple):
    """About `per_hex` pieces lie in a hex, each with its middle `margin` inside the edge."""

    pieces: Sequence[Symbol]
    per_hex: int
    margin: float


_DUST_OPACITY = "48"
_DEBRIS = (_Litter(symbols.SPLINTERS, 40, 1.8), _Litter(symbols.DEBRIS, 18, 4.5))
_HEAPS = {  # the tint of the heap, and what sticks out of it
    Terrain.WOODEN_RUBBLE: ("#68744a28", _Litter(symbols.PLANKS, 54, 4)),
    Terrain.STONE_RUBBLE: ("#98858990", _Litter(symbols.BLOCKS, 66, 2)),
}
_REACH = 36  # from the centre dot
_CLEARING = 3  # round the centre dot, which LOS is traced from


def draw_wreckage(sheet: Sheet, board: Board, bands: list[Band], keep_off: Shape) -> None:
    hexes = sorted(board.hexes_with(Terrain.DEBRIS))
    field = union(map(hexagon, hexes)).difference(keep_off)
    if hexes:
        for band, showing in terraces(bands):
            sheet.wash(overlap(field, showing), f"#{_DUST_OPACITY}{ashen(band.colour)[1:]}")
    on_map = grown(sheet.outline, -4)
    for litter in _DEBRIS:
        _strew(sheet, hexes, overlap(field, on_map), litter)

    for kind, (tint, litter) in _HEAPS.items():
        hexes = sorted(board.hexes_with(kind))
        heaps = grown(union(map(hexagon, hexes)).difference(keep_off), -6.5, 5)
        sheet.wash(heaps, tint)
        _strew(sheet, hexes, overlap(heaps, on_map), litter)


def _strew(sheet: Sheet, hexes: list[Hex], area: Shape, litter: _Litter) -> None:
    """The pieces lie every way, spread evenly like the seeds of a sunflower."""
    spots = []
    for hex in hexes:
        dot, chance = at(hex.centre), dice(hex, f"strew {litter.per_hex}")
        start = chance.random()
        for n in range(litter.per_hex):
            seed = _REACH * ((n + 0.5) / litter.per_hex) ** 0.5 * turned(start + 0.382 * n)
            place = seed + 2 * turned(chance.random())
            spot = Spot(dot + place, chance.uniform(0.8, 1.15) * turned(chance.random()))
            if outwards(place) < 32 and abs(place) > litter.margin + _CLEARING:
                spots.append((n % len(litter.pieces), spot))
    kept = list(compress(spots, inside(grown(area, -litter.margin), [spot.point for _, spot in spots])))
    for number, piece in enumerate(litter.pieces):
        sheet.stamp(piece, [spot for kind, spot in kept if kind == number])
