"""The curve that an arrow follows through its hexes."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, sqrt

from kakazu_gt.hexgrid import Hex

Point = tuple[float, float]

_TALL = sqrt(3)  # A lattice unit is this much taller than it is wide.


def curve_through(hexes: Sequence[Hex]) -> list[Point]:
    """These lattice points lie close together, on a smooth line through the centre of each hex."""
    return [*(point for leg in _legs(hexes) for point in leg), hexes[-1].centre]


def leg_under(hexes: Sequence[Hex], hex: Hex) -> int | None:
    """The curve crosses the hex on this leg, counted from 0, if it does at all."""
    gaps = (
        (abs(_to_scale(point) - _to_scale(hex.centre)), number)
        for number, leg in enumerate(_legs(hexes))
        for point in leg
    )
    gap, number = min(gaps)
    return number if gap <= 2 else None  # A hex's corners are 2 from its centre.


def _legs(hexes: Sequence[Hex]) -> list[list[Point]]:
    """Each leg is a Bézier curve. At a bend, the line heads midway between its two legs."""
    stops = [_to_scale(each.centre) for each in hexes]
    chords = [_unit(end - start) for start, end in pairwise(stops)]
    headings = [_unit(before + after) for before, after in pairwise(chords)]
    if headings:  # An end mirrors the bend beside it, which makes its leg an even arc.
        headings = [_mirrored(headings[0], chords[0]), *headings, _mirrored(headings[-1], chords[-1])]
    legs = []
    for (start, end), (out, into) in zip(pairwise(stops), pairwise(headings or chords * 2), strict=True):
        length = abs(end - start)
        one, two, steps = start + out * length / 3, end - into * length / 3, ceil(3 * length) or 1
        points = (
            (1 - t) ** 3 * start + 3 * (1 - t) ** 2 * t * one + 3 * (1 - t) * t**2 * two + t**3 * end
            for t in (step / steps for step in range(steps))
        )
        legs.append([(each.real, each.imag / _TALL) for each in points])
    return legs


def _to_scale(point: Point) -> complex:
    """A lattice point is put where distances are the same in every direction."""
    return complex(point[0], point[1] * _TALL)


def _unit(vector: complex) -> complex:
    return vector / abs(vector) if abs(vector) > 1e-9 else 0


def _mirrored(heading: complex, chord: complex) -> complex:
    """The heading is reflected in the chord."""
    return chord * chord * heading.conjugate()
