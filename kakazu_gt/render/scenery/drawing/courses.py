"""The course of a road or gully: smooth curves from hexside to hexside."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from kakazu_gt.board import Board, Feature
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scenery.drawing.geometry import at, curve, unit

Links = dict[Hex, list[Hex]]


class Stretch(NamedTuple):
    """A stretch is a curve within `hex`.

    It comes from `start` and goes to `end`, which is `hex` if it stops here.
    """

    hex: Hex
    start: Hex
    end: Hex
    points: list[complex]


def links_of(board: Board, feature: Feature, hexes: Iterable[Hex]) -> Links:
    """A road or gully leads from each of its hexes to these, which may be off the map."""
    links: Links = {hex: [] for hex in sorted(hexes)}
    for one, other in sorted(board.hexsides_with(feature)):
        links.setdefault(one, []).append(other)
        links.setdefault(other, []).append(one)
    for exit in sorted(set(board.exits)):
        if exit.feature is feature:
            links.setdefault(exit.hex, []).append(exit.hex.neighbour(exit.side))
    return links


def stretches(links: Links, slack: float) -> Iterator[Stretch]:
    """A network's bends may be eased up to `slack` away from the centre dots."""
    bends = _bends(links, slack)
    for hex, others in links.items():
        bend = bends[hex]
        # Halfway between two bends, both hexes' curves have the same heading.
        gates = {other: (bend + bends[other]) / 2 if other in links else at(other.centre) for other in others}
        if not others:
            yield Stretch(hex, hex, hex, curve(bend - (18 - 6j), bend, bend + (18 - 6j)))
        elif len(others) == 1:
            gate = gates[others[0]]
            yield Stretch(hex, others[0], hex, curve(gate, bend, bend + 10 * unit(bend - gate)))
        else:
            start, end = _straightest(others)
            through = curve(gates[start], bend, gates[end])
            yield Stretch(hex, start, end, through)
            for other in others:
                if other not in (start, end):
                    branch = curve(gates[other], (gates[other] + bend) / 2, through[len(through) // 2])
                    yield Stretch(hex, other, hex, branch)


def _straightest(others: list[Hex]) -> tuple[Hex, Hex]:
    return max(combinations(others, 2), key=lambda pair: round(abs(at(pair[0].centre) - at(pair[1].centre))))


def _bends(links: Links, slack: float) -> dict[Hex, complex]:
    """Pulled taut, a way that runs against the grain of the hexes does not zigzag."""
    bends = {hex: at(hex.centre) for hex in links}
    for _ in range(3):
        before = dict(bends)
        for hex, others in links.items():
            if len(others) >= 2:
                one, other = (before.get(each, at(each.centre)) for each in _straightest(others))
                pull = (one + other + 2 * before[hex]) / 4 - at(hex.centre)
                bends[hex] = at(hex.centre) + unit(pull) * min(abs(pull), slack)
    return bends
