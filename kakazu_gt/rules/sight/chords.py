"""Where a line's chord runs within one hex, measured from the dot in half hex widths.

Twelve spokes run from the dot to each corner and hexside middle in turn, clockwise from the top left corner.
"""

import math
from functools import cache
from typing import NamedTuple

from kakazu_gt.board import SPOKES, SPOT_RING
from kakazu_gt.hexgrid import CORNERS
from kakazu_gt.hexgrid.lines import RIM

# A hex's heights are listed at the end of each spoke, at the dot, and then perhaps at a spot on each spoke.
DOT = SPOKES
# A Crest Line lies nearer the rim than the dot: without spots, this power bends the interpolation outwards.
OUTWARDS = 1.5

Sample = tuple[int, int, float]  # a share of the way from one of a hex's heights to another


class Pass(NamedTuple):
    """A chord misses the dot by this much, on the side of this hexside.

    It is nearest at a `share` of the way from one `spoke` to the next.
    """

    miss: float
    side: int
    spoke: int
    share: float


@cache
def nearest(enters: int, leaves: int) -> Pass:
    start, run = _rim_point(enters), _rim_point(leaves) - _rim_point(enters)
    point = start + run * (min(max(-(start / run).real, 0), 1) if run else 0)
    towards = point if abs(point) > 1e-9 else run * 1j
    turns = math.atan2(towards.real, -towards.imag) / math.tau
    spoke, share = divmod(round(turns * SPOKES + 1, 6), 1)
    return Pass(round(abs(point), 6), round(turns * 6) % 6, int(spoke) % SPOKES, share)


@cache
def samples(enters: int, leaves: int, spots: bool) -> list[Sample]:
    """A chord is sampled at its two ends, and on each spoke that it crosses."""
    found = [_on_rim(enters), _on_rim(leaves)]
    for spoke, out in _spokes_crossed(enters, leaves):
        spot = DOT + 1 + spoke
        if not spots:
            found.append((DOT, spoke, out**OUTWARDS))
        elif out < SPOT_RING:
            found.append((DOT, spot, out / SPOT_RING))
        else:
            found.append((spot, spoke, (out - SPOT_RING) / (1 - SPOT_RING)))
    return found


@cache
def _on_rim(place: int) -> Sample:
    spoke, share = divmod(place * SPOKES / RIM, 1)
    return int(spoke), int(spoke + 1) % SPOKES, share


def _spokes_crossed(enters: int, leaves: int) -> list[tuple[int, float]]:
    """Each spoke comes with the share of its length at which it is crossed."""
    crossed = []
    for spoke, one, other in zip(range(SPOKES), _by_spoke(enters), _by_spoke(leaves), strict=True):
        if one.imag * other.imag < -1e-9:
            out = (one + (other - one) * one.imag / (one.imag - other.imag)).real
            if out > -1e-9:
                crossed.append((spoke, max(out, 0)))
    if enters % (RIM // SPOKES) == 0 and (enters - leaves) % RIM == RIM // 2:  # It follows two spokes.
        crossed += [(place * SPOKES // RIM, SPOT_RING) for place in (enters, leaves)]
    return crossed


@cache
def _by_spoke(place: int) -> list[complex]:
    """A place on the rim is measured along each spoke and across it, in lengths of that spoke."""
    return [_rim_point(place) / tip for tip in _TIPS]


@cache
def _rim_point(place: int) -> complex:
    side, share = divmod(place * 6 / RIM, 1)
    one, other = (
        complex(x / math.sqrt(3), y) for x, y in (CORNERS[int(side) % 6], CORNERS[int(side + 1) % 6])
    )
    return one + (other - one) * share


_TIPS = [_rim_point(spoke * RIM // SPOKES) for spoke in range(SPOKES)]
