"""Flat-topped hexes, with columns B, D, F... half a hex lower.

A *direction* (or side) is 0-5, clockwise from north. Corner 0 is the top left one, so side d
runs from corner d to corner d + 1. *Facing* f points at the corner between sides f and f + 1.

On the *lattice*, centres and corners are whole numbers: x in half hexsides, y in half hexes.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

DIRECTIONS = ("N", "NE", "SE", "S", "SW", "NW")
CORNERS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))

_STEPS = (
    ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)),
    ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)),
)


def opposite(side: int) -> int:
    return (side + 3) % 6


def front_sides(facing: int) -> tuple[int, int]:
    """A vehicle with this facing may drive across two hexsides (D2.11)."""
    return facing, (facing + 1) % 6


def column_name(column: int) -> str:
    """Columns run from A to Z, and then AA, BB, CC and so on."""
    return chr(ord("A") + column % 26) * (column // 26 + 1)


class Hex(NamedTuple):
    """A hex has a column, counted from A = 0, and its printed row number."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row}"

    def neighbour(self, side: int) -> "Hex":
        across, down = _STEPS[self.column % 2][side % 6]
        return Hex(self.column + across, self.row + down)

    def neighbours(self) -> list["Hex"]:
        column, row = self
        return [Hex(column + across, row + down) for across, down in _STEPS[column % 2]]

    def side_towards(self, other: "Hex") -> int | None:
        """Two hexes that are not adjacent share no side."""
        step = (other.column - self.column, other.row - self.row)
        steps = _STEPS[self.column % 2]
        return steps.index(step) if step in steps else None

    def hexside(self, side: int) -> "Hexside":
        return Hexside.between(self, self.neighbour(side))

    @property
    def centre(self) -> tuple[int, int]:
        """The centre dot is a point on the lattice."""
        return 3 * self.column, 2 * self.row + self.column % 2

    def corner(self, corner: int) -> tuple[int, int]:
        """A corner is a point on the lattice, on which the three hexes that meet there agree."""
        (x, y), (across, down) = self.centre, CORNERS[corner % 6]
        return x + across, y + down

    def range_to(self, other: "Hex") -> int:
        columns = abs(self.column - other.column)
        half_rows = abs(2 * (self.row - other.row) + self.column % 2 - other.column % 2)
        return columns + (half_rows - columns) // 2 if half_rows > columns else columns


class Hexside(NamedTuple):
    """A hexside is two adjacent hexes, in order. `between` makes one."""

    first: Hex
    second: Hex

    @classmethod
    def between(cls, one: Hex, other: Hex) -> "Hexside":
        return cls(one, other) if one < other else cls(other, one)

    def __str__(self) -> str:
        return f"{self.first}/{self.second}"

    @property
    def ends(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The ends are two corners on the lattice, clockwise round `first`."""
        side = self.first.neighbours().index(self.second)
        return self.first.corner(side), self.first.corner(side + 1)


def middle_of(hexes: frozenset[Hex]) -> Hex:
    """The middle hex is the one nearest to their centre of gravity."""
    x, y = (sum(each) / len(hexes) for each in zip(*(hex.centre for hex in hexes), strict=True))
    return min(sorted(hexes), key=lambda hex: squared_distance(hex.centre, (x, y)))


def squared_distance(one: tuple[float, float], other: tuple[float, float]) -> float:
    """The points are on the lattice, whose unit is √3 times as tall as it is wide."""
    return (one[0] - other[0]) ** 2 + 3 * (one[1] - other[1]) ** 2


def mean_centre(hexes: Collection[Hex]) -> tuple[int, int]:
    """The hexes' centre of gravity is rounded down to a point on the lattice."""
    xs, ys = zip(*(hex.centre for hex in hexes), strict=True)
    return sum(xs) // len(hexes), sum(ys) // len(hexes)


def facing_nearest(hex: Hex, point: tuple[float, float], facings: Iterable[int] = range(6)) -> int:
    """Of the `facings`, this one points most nearly at a point on the lattice."""
    return min(facings, key=lambda facing: squared_distance(hex.corner(facing + 1), point))


def wedge_margin(*points: tuple[float, float]) -> float:
    """The margin is above 0 for a point between two rays, given clockwise from an apex, and 0 on one."""
    (x, y), *rest = points
    (ax, ay), (bx, by), (across, down) = ((px - x, py - y) for px, py in rest)
    return min(ax * down - ay * across, across * by - down * bx)
