"""The patchwork of small plots in a grainfield. One pattern runs over the whole map."""

from math import floor
from random import Random
from typing import NamedTuple

import shapely

from kakazu_gt.render.scenery.drawing.geometry import Shape, collected, line, points_of, polygon, turned

_LIE = turned(-1 / 24)  # No row runs along a hexside, where its edge might pass for a gap.
_LENGTH, _WIDTH = 27.0, 19.0
_FURROW_SPACING = 3.8


class Plot(NamedTuple):
    """A plot has one of three shades, which differs from those of the plots beside it."""

    area: Shape
    edge: Shape
    furrows: Shape
    shade: int


def plots_within(field: shapely.Polygon) -> list[Plot]:
    """The plots are trimmed to the field."""
    places = [point / _LIE for point in points_of(field)]
    xs, ys = [each.real / _LENGTH for each in places], [each.imag / _WIDTH for each in places]
    shapely.prepare(field)
    found = (
        _plot(field, column, row)
        for row in range(floor(min(ys)), floor(max(ys)) + 1)
        for column in range(floor(min(xs)) - 1, floor(max(xs)) + 1)
    )
    return [plot for plot in found if plot]


def _plot(field: Shape, column: int, row: int) -> Plot | None:
    left, right = (_start(each, row) for each in (column, column + 1))
    corner, length, width = complex(left, row * _WIDTH) * _LIE, (right - left) * _LIE, 1j * _WIDTH * _LIE
    area = polygon([corner, corner + length, corner + length + width, corner + width])
    if not field.intersects(area):
        return None
    edge = line([corner + length, corner, corner + width])  # The next plots have the other two sides.
    run, across = (length, width) if (column + row) % 2 else (width, length)
    count = round(abs(across) / _FURROW_SPACING)
    starts = [corner + across * furrow / count for furrow in range(1, count)]
    furrows = collected(line([start, start + run]) for start in starts)
    return Plot(area & field, edge & field, furrows & field, (column - row % 2) % 3)


def _start(column: int, row: int) -> float:
    """The rows are staggered, and their plots are of uneven length."""
    return _LENGTH * (column + row % 2 / 2 + Random(f"plot {column} {row}").uniform(0, 0.4))
