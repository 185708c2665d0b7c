"""Walls and hedges between two units at one level (B9.2)."""

from collections.abc import Iterator

from kakazu_gt.board import Feature
from kakazu_gt.hexgrid import Hex, Hexside
from kakazu_gt.hexgrid.lines import Passage, Touch
from kakazu_gt.rules.readings import HILLSIDE_WALL
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import Finding
from kakazu_gt.rules.sight.relief import Odds
from kakazu_gt.rules.sight.thread import Thread

BARRIERS = frozenset({Feature.WALL, Feature.HEDGE})


def walls(thread: Thread, walled: frozenset[Hex]) -> Iterator[Finding]:
    """`walled` are the hexes that have a wall or hedge."""
    if thread.high != thread.low:
        return
    met = {hexside for passage in thread.passages_in(walled) for hexside in _met(thread, passage)}
    for hexside in sorted(met):
        features = thread.board.hexsides.get(hexside, frozenset())
        if features & BARRIERS and (finding := _standing(thread, hexside, features)):
            yield finding


def _met(thread: Thread, passage: Passage) -> set[Hexside]:
    """The line meets those hexsides of a hex that it touches, less those that can never block it."""
    hex, chord, ends = thread.hex(passage), passage.chord, (thread.upper.hex, thread.lower.hex)
    met = {hex.hexside(side) for side in chord.sides_in + chord.sides_out}
    met = {hexside for hexside in met if hexside.first not in ends and hexside.second not in ends}
    # A wall that runs straight out from an end hex screens nothing, unless it meets two more.
    for spine, fork in _own_spines(thread):
        if _barred(thread, spine) and not all(
            _barred(thread, each) and not set(each) & set(ends) for each in fork
        ):
            met -= {spine, *fork}
    return met


def _own_spines(thread: Thread) -> Iterator[tuple[Hexside, list[Hexside]]]:
    """Each hexspine of an end hex that the line follows comes with the two hexsides at its far vertex."""
    for passages in (thread.passages, thread.passages[::-1]):
        if passages[1].chord.touch is Touch.ALONG:
            left, right, beyond = map(thread.hex, passages[1:4])
            yield (
                Hexside.between(left, right),
                [Hexside.between(left, beyond), Hexside.between(right, beyond)],
            )


def _barred(thread: Thread, hexside: Hexside) -> bool:
    return not BARRIERS.isdisjoint(thread.board.features(*hexside))


def _standing(thread: Thread, hexside: Hexside, features: frozenset[Feature]) -> Finding | None:
    """A wall blocks if it stands at the units' level. On a hillside that depends on the artwork (B9.6)."""
    levels = _levels(thread, hexside)
    lower, higher = min(levels), max(levels)
    if not lower <= thread.high <= higher:
        return None
    odds = Odds.SURE if lower == higher and Feature.ROAD not in features else Odds.LIKELY
    note = Note(
        f"the {min(features & BARRIERS)} on {hexside}", "B9.2", None if lower == higher else HILLSIDE_WALL
    )
    return Finding(_nearer(thread, hexside), odds, note)


def _levels(thread: Thread, hexside: Hexside) -> list[float]:
    """A wall stands on the ground at its hexside. Where that is not known, it is at either hex's level."""
    levels: list[float] = []
    for hex, other in (hexside, hexside[::-1]):
        known = thread.plots[hex.centre].hexside_levels(hex.neighbours().index(other))
        levels += known or [thread.board.levels[hex]]
    return levels


def _nearer(thread: Thread, hexside: Hexside) -> Hex:
    return min(hexside, key=thread.upper.hex.range_to)
