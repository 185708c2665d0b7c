"""Levels, as contour bands stacked one on another."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

import shapely

from kakazu_gt.board import SEASIDE, Board, Feature
from kakazu_gt.render.scene import HEX_HEIGHT
from kakazu_gt.render.scenery.display_list import Ink
from kakazu_gt.render.scenery.drawing.coast import coasted
from kakazu_gt.render.scenery.drawing.contours import Corner, Relief, corner_heights, parted
from kakazu_gt.render.scenery.drawing.geometry import Shape, grown, overlap
from kakazu_gt.render.scenery.drawing.sheet import Sheet
from kakazu_gt.render.scenery.drawing.water import channel_ends
from kakazu_gt.render.scenery.palette import level_shade, mix, ruling_shade

_SHADE = "#2c2416"
_RULE_SPACING = HEX_HEIGHT / 6


class Band(NamedTuple):
    """A band is the ground at one level or above."""

    area: Shape
    colour: str
    level: int

    @property
    def crest(self) -> Ink:
        return Ink(mix(self.colour, _SHADE, 0.66), 1.9)


def level_bands(board: Board) -> list[Band]:
    """The bands run from the lowest up. The first is all the land behind the beaches."""
    seaside = board.hexes_with(*SEASIDE)
    inland = [board.levels[hex] for hex in board.grid if hex not in seaside] or [0]
    lowest, highest = min(inland), max(inland)
    relief = _relief(board, lowest, highest)
    extremes = min(board.levels.values()), max(board.levels.values())
    land = coasted(board, relief.at_least(lowest), reach=0.6)
    bands = [Band(land, level_shade(lowest, *extremes), lowest)]
    for level in range(lowest + 1, highest + 1):
        dips = [
            dip for dip in board.hexsides_with(Feature.DIP) if min(board.levels[hex] for hex in dip) == level
        ]
        area = overlap(parted(relief.at_least(level), dips), bands[-1].area)
        bands.append(Band(area, level_shade(level, *extremes), level))
    return bands


def draw_ground(sheet: Sheet, bands: list[Band]) -> None:
    for band, showing in terraces(bands):
        is_coast = band is bands[0]  # Its edge is drawn with the sea.
        sheet.fill(band.area, band.colour, edge=None if is_coast else band.crest)
        if band.level < 0:
            sheet.stroke(_ruled(grown(showing, -1)), Ink(ruling_shade(band.colour), 1.2))


def terraces(bands: list[Band]) -> Iterator[tuple[Band, Shape]]:
    """Each band comes with the part of it that no higher one covers."""
    for band, above in zip_longest(bands, bands[1:]):
        yield band, band.area.difference(above.area) if above else band.area


def _ruled(area: Shape) -> Shape:
    """The lines run east and west, and miss every centre dot."""
    if area.is_empty:
        return area
    left, top, right, bottom = area.bounds
    rows = range(int(top // _RULE_SPACING), int(bottom // _RULE_SPACING) + 1)
    heights = [(row + 0.5) * _RULE_SPACING for row in rows]
    return shapely.MultiLineString([[(left, y), (right, y)] for y in heights]).intersection(area)


def _relief(board: Board, lowest: int, highest: int) -> Relief:
    """Sea and beach are put just below the lowest land, whatever level that is."""
    seaside = board.hexes_with(*SEASIDE)
    dots = {hex: lowest - 1 if hex in seaside else board.levels[hex] for hex in board.grid}
    shore = {hex.corner(number) for hex in seaside for number in range(6)}
    corners = corner_heights(dots)
    for hex in sorted(board.corners):
        for number, level in enumerate(board.corner_levels(hex)):
            corner = hex.corner(number)
            awash = level < 0 and corner in shore
            corners[corner] = lowest - 1 if awash else min(max(level, lowest), highest)
    corners |= dict.fromkeys(channel_ends(board), lowest - 1)

    pins: defaultdict[Corner, set[int]] = defaultdict(set)
    for cliff in board.hexsides_with(Feature.CLIFF):
        foot, top = sorted(dots[hex] for hex in cliff)
        for corner in cliff.ends if foot < top else ():
            pins[corner].update(range(foot + 1, top + 1))
            corners[corner] = max(corners[corner], top)
    return Relief(dots, corners, pins)
