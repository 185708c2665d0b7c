"""Piers between two units (G13.71)."""

from collections.abc import Iterator

from kakazu_gt.board import Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import Finding
from kakazu_gt.rules.sight.relief import Odds
from kakazu_gt.rules.sight.thread import Thread

_STONE = Note("a stone pier hides the water and beach behind it", "G13.71")
_WOODEN = Note("wooden pier", "G13.71")


def piers(thread: Thread, hexes: frozenset[Hex]) -> Iterator[Finding]:
    """Piers count between two water or beach Locations, and for one such Location right behind them."""
    ends = thread.upper, thread.lower
    for passage in thread.passages_in(hexes):
        hex = thread.hex(passage)
        if hex in (thread.upper.hex, thread.lower.hex):
            continue
        wet = [end.hex for end in ends if (ground := thread.survey.ground(end)).ocean or ground.sand]
        if len(wet) == 2 or (wet and wet[0].range_to(hex) == 1):
            if thread.board.has(hex, Terrain.STONE_PIER):
                yield Finding(hex, Odds.SURE, _STONE)
            else:
                yield Finding(hex, Odds.SURE, _WOODEN, (passage.range, "terrain"))
