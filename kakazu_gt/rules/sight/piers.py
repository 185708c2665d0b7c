"""Piers between two units (G13.71)."""

from collections.abc import Iterator

from kakazu_gt.board import Terrain
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import Finding
from kakazu_gt.rules.sight.relief import Odds
from kakazu_gt.rules.sight.thread import Thread

_STONE = Note("a stone pier hides the water and beach behind it", "G13.71")
_WOODEN = Note("wooden pier", "G13.71")


def piers(thread: Thread) -> Iterator[Finding]:
    """Piers count between two water or beach Locations, and for one such Location right behind them."""
    grounds = ((end, thread.survey.ground(end)) for end in (thread.upper, thread.lower))
    wet = [end.hex for end, ground in grounds if ground.ocean or ground.sand]
    if not wet:
        return
    x, y = thread.upper.hex.centre
    for passage in thread.passages[1:-1]:
        plot = thread.plots.get((x + passage.across, y + passage.down))
        if plot and plot.pier and (len(wet) == 2 or wet[0].range_to(plot.hex) == 1):
            if Terrain.STONE_PIER in plot.terrain:
                yield Finding(plot.hex, Odds.SURE, _STONE)
            else:
                yield Finding(plot.hex, Odds.SURE, _WOODEN, (passage.range, "terrain"))
