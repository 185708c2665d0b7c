"""A card is made of strips, such as a line of text or a row of counters. A column breaks only between them.

Lengths are in a page's points, of 1/144 inch.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QPainter

Paint = Callable[[QPainter], None]  # It paints with the strip's top left corner at the origin.


class Strip(NamedTuple):
    """The `gap` above a strip is dropped at the head of a column. One that `keeps` stays with the next."""

    height: float
    paint: Paint
    gap: float = 0
    keeps: bool = False


def height_of(strips: Sequence[Strip]) -> float:
    return sum(each.gap + each.height for each in strips) - (strips[0].gap if strips else 0)


def spaced(gap: float, strips: Sequence[Strip]) -> list[Strip]:
    return [first._replace(gap=gap) for first in strips[:1]] + list(strips[1:])


def whole(strips: Sequence[Strip], tallest: float) -> list[Strip]:
    """The strips are kept in one column, unless they are taller than this."""
    if height_of(strips) > tallest:
        return list(strips)
    return [*(each._replace(keeps=True) for each in strips[:-1]), *strips[-1:]]


def placed(*parts: tuple[float, float, Strip]) -> Strip:
    """Strips become one, each so far across and down."""

    def paint(painter: QPainter) -> None:
        for x, y, strip in parts:
            painter.save()
            painter.translate(x, y)
            strip.paint(painter)
            painter.restore()

    return Strip(max((y + strip.height for _, y, strip in parts), default=0), paint)


def stacked(strips: Sequence[Strip]) -> Strip:
    parts, y = [], -strips[0].gap if strips else 0
    for strip in strips:
        parts.append((0.0, y + strip.gap, strip))
        y += strip.gap + strip.height
    return placed(*parts)


def scaled(strip: Strip, scale: float) -> Strip:
    def paint(painter: QPainter) -> None:
        painter.scale(scale, scale)
        strip.paint(painter)

    return Strip(strip.height * scale, paint)


def fitting(strips: Sequence[Strip], room: float) -> int:
    """This counts the strips that fit in a column of this height, and end where it may break."""
    count, used = 0, -strips[0].gap if strips else 0
    for number, strip in enumerate(strips, 1):
        used += strip.gap + strip.height
        if used > room:
            break
        if not strip.keeps or number == len(strips):
            count = number
    return count


def in_columns(strips: Sequence[Strip], lefts: Sequence[float], room: float) -> tuple[Strip, Sequence[Strip]]:
    """The result is the columns, and the strips left over. If there are none, the columns are evened out."""
    columns, rest = _filled(strips, lefts, room)
    too_short, enough = 0.0, columns.height
    while not rest and enough - too_short > 1:
        middle = (too_short + enough) / 2
        evener, over = _filled(strips, lefts, middle)
        if over:
            too_short = middle
        else:
            columns, enough = evener, middle
    return columns, rest


def _filled(strips: Sequence[Strip], lefts: Sequence[float], room: float) -> tuple[Strip, Sequence[Strip]]:
    parts = []
    for left in lefts:
        count = fitting(strips, room)
        parts.append((left, 0.0, stacked(strips[:count])))
        strips = strips[count:]
    return placed(*parts), strips
