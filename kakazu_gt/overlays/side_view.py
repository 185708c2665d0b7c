"""A line of sight from the side: its ground, what stands on it, and its Blind Hexes."""

from kakazu_gt.board import OCEAN, Feature, Terrain
from kakazu_gt.hexgrid.lines import Passage, Touch
from kakazu_gt.overlays.marks import SideView, Stretch
from kakazu_gt.overlays.sight import thread_of
from kakazu_gt.rules.sight.depressions import depressions
from kakazu_gt.rules.sight.findings import LineOfSight
from kakazu_gt.rules.sight.obstacles import blind_hexes, crossing_odds, ground_under
from kakazu_gt.rules.sight.relief import Odds, Plot
from kakazu_gt.rules.sight.sight import Sight
from kakazu_gt.rules.sight.thread import Thread
from kakazu_gt.rules.sight.walls import BARRIERS


def side_view(sight: Sight, line: LineOfSight) -> SideView:
    thread, marks = sight.thread(line.origin, line.to), thread_of(line)
    stretches = _downhill(thread)
    levels = thread.level(line.origin), thread.level(line.to)
    return SideView(
        stretches if thread.upper == line.origin else _reversed(stretches), levels, marks.effect, marks.lit
    )


def _downhill(thread: Thread) -> list[Stretch]:
    """The stretches run from the higher end, which is the one that Blind Hexes are blind to."""
    floors = depressions(thread).floors
    stretches, screens = [], list[tuple[int, int, bool]]()
    for passage in thread.passages:
        plot = thread.plot(passage)
        if not plot or passage.chord.touch is Touch.VERTEX:
            continue
        at_end = passage.range in (0, thread.range)
        level = plot.level if at_end else ground_under(thread, plot, passage, floors).likely
        level = max(level, 0) if thread.lifted else level
        standing = _standing(thread, plot, passage, at_end)
        seen_at = thread.low if passage.range == thread.range else plot.level
        blind = not thread.on_slope and any(
            0 < passage.range - range <= blind_hexes(top, thread.high, seen_at, range, obstacle)
            for top, range, obstacle in screens
            if top < thread.high
        )
        side_out = passage.chord.side_out
        out = frozenset() if side_out is None else thread.features(passage, side_out)
        if passage.range:
            screens.append((level, passage.range, Feature.CLIFF in out))
            screens += [
                (level + int(height), passage.range, True)
                for kind, height, _ in standing
                if height >= 1 and kind is not Terrain.HUT
            ]
        water = plot.pier or not plot.terrain.isdisjoint(OCEAN)
        barrier = min(out & BARRIERS, default=None)
        stretches.append(
            Stretch(plot.hex, *thread.course.span(passage), level, water, standing, barrier, blind)
        )
    return stretches


def _standing(
    thread: Thread, plot: Plot, passage: Passage, at_end: bool
) -> tuple[tuple[Terrain, float, bool], ...]:
    standing = [(min(plot.terrain), 0.0 if thread.lifted else 1.0, True)] if plot.pier else []
    for kind, cover in plot.cover:
        odds = Odds.SURE if at_end else crossing_odds(thread, plot, passage, kind, cover)
        if odds:
            standing.append((kind, cover.height or (1 if kind is Terrain.HUT else 0.3), odds is Odds.SURE))
    return tuple(standing)


def _reversed(stretches: list[Stretch]) -> list[Stretch]:
    """Seen from the other end, each wall is on the way out of the hex that it led into."""
    barriers = [None, *(each.barrier for each in stretches)]
    turned = [
        each._replace(begins=1 - each.ends, ends=1 - each.begins, barrier=barrier)
        for each, barrier in zip(stretches, barriers, strict=False)
    ]
    return turned[::-1]
