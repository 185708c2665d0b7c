"""What the ground and terrain between the two ends do to a line (A6.2-A6.7, B10.2)."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import ceil

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.lines import Passage, Touch, Touched, offset_range
from kakazu_gt.rules.chart import RIM_GROWTH, TREES, Cover
from kakazu_gt.rules.hex_facts import level_text
from kakazu_gt.rules.readings import CLIFF_BLIND_HEXES, STEEP_DROP, Reading
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import Finding
from kakazu_gt.rules.sight.relief import Heights, Odds, Plot
from kakazu_gt.rules.sight.thread import Thread
from kakazu_gt.rules.special import kr

_note = cache(Note)  # A whole map's lines say the same few things.


def blind_hexes(top: int, high: int, low: int, range: int, obstacle: bool) -> int:
    """An obstacle or a bare Crest Line hides this many hexes behind it at level `low` (A6.4, B10.23)."""
    if top <= low:
        return 0
    behind_crest = 2 * top - high - low + range // 5
    return (behind_crest if behind_crest > 0 else 0) + (1 if obstacle else 0)


def _lowest_to_hide(hexes: int, high: int, low: int, range: int) -> int:
    """A Crest Line at this level or above casts so many Blind Hexes. It is `blind_hexes` turned round."""
    return max(low + 1, ceil((hexes + high + low - range // 5) / 2))


def between(thread: Thread, floors: Mapping[Hex, bool], hexes: Iterable[Touched]) -> Iterator[Finding]:
    """`floors` are the gully hexes whose floor the line follows, and whether it stays below their rim."""
    x, y = thread.upper.hex.centre
    plots, high, low = thread.plots, thread.high, thread.low
    ends = thread.upper.hex, thread.lower.hex
    looks_down = high > low and not thread.on_slope
    for touched in hexes:
        across, down, _ = touched
        plot = plots.get((x + across, y + down))
        if plot is None or plot.ceiling <= low or plot.hex in ends:
            continue
        if looks_down and plot.overlooked_from <= high:
            range = offset_range(across, down)
            to_go = thread.range - range
            if to_go > 1 and to_go > blind_hexes(plot.highest_level, high, low, range, plot.sheer):
                continue  # Nothing here could cast Blind Hexes that far.
        passage = thread.course.passage(touched)
        ground = ground_under(thread, plot, passage, floors)
        if (
            ground.most > low
            and plot.hex not in thread.entrances
            and (finding := _ground(thread, plot, passage, ground))
        ):
            yield finding
        if plot.cover:
            meet = _on_the_floor if floors.get(plot.hex) else _terrain
            for kind, cover in plot.cover:
                if finding := meet(thread, plot, passage, kind, cover):
                    yield finding


def ground_under(thread: Thread, plot: Plot, passage: Passage, floors: Mapping[Hex, bool]) -> Heights:
    """Crest Lines are judged by this ground."""
    if floors and plot.hex in floors:
        return Heights(plot.level - 1, plot.level - 1, plot.level - 1)
    if plot.hex in thread.entrances:
        return Heights(plot.level, plot.level, plot.level)
    ground = plot.ground(passage.chord)
    if passage.chord.touch is not Touch.THROUGH and (foot := _cliff_foot(thread, plot, passage)) is not None:
        return Heights(*(min(each, foot) for each in ground))
    if passage.range == 1 and thread.low < thread.high <= ground.most:
        # B10.2: a unit may always look down past its own Crest Line in a lower hex beside it.
        lowered = Heights(*(each - 1 if each == thread.high else each for each in ground))
        if plot.level < thread.high:
            return lowered
        if passage.chord.touch is Touch.ALONG and _lowest_beside(thread, passage) < thread.high:
            return ground._replace(least=lowered.least)  # Only one side of the line is in such a hex.
    return ground


def _lowest_beside(thread: Thread, passage: Passage) -> int:
    """A line along a hexside has a hex on each hand, unless it is at the map's edge."""
    (side,) = set(passage.chord.sides_in) & set(passage.chord.sides_out)
    hex, levels = thread.hex(passage), thread.board.levels
    return min(levels[hex], levels.get(hex.neighbour(side), levels[hex]))


def _cliff_foot(thread: Thread, plot: Plot, passage: Passage) -> int | None:
    """A line that only runs along a cliff's edge is at the level of its foot (B11.2)."""
    chord = passage.chord
    sides = set(chord.sides_in) & set(chord.sides_out)
    cliffs = [side for side in sides if Feature.CLIFF in thread.features(passage, side)]
    return min((thread.board.levels[plot.hex.neighbour(side)] for side in cliffs), default=None)


def _ground(thread: Thread, plot: Plot, passage: Passage, ground: Heights) -> Finding | None:
    high, low = thread.high, thread.low
    if high == low:
        return Finding(
            plot.hex,
            ground.reach(high + 1),
            _hill(max(ground.likely, high + 1), "above both units", "B10.21"),
        )
    to_go = thread.range - passage.range
    hides = high if thread.on_slope else _lowest_to_hide(to_go, high, low, passage.range)
    finding = None
    if odds := ground.reach(min(hides, high)):
        level = max(ground.likely, min(hides, high))
        if level >= high:
            finding = Finding(plot.hex, odds, _hill(level, "as high as the higher unit", "B10.2"))
        elif passage.range == 1 and plot.level - low > 1 and to_go == 1:
            finding = Finding(plot.hex, min(odds, Odds.LIKELY), _blind("a steep drop", "B10.23", STEEP_DROP))
        else:
            finding = Finding(plot.hex, odds, _blind(f"the level {level_text(level)} Crest Line", "B10.23"))
    if (
        odds is not Odds.SURE
        and plot.level > low
        and ground.likely >= plot.level
        and passage.chord.touch is not Touch.VERTEX
    ):
        edge = _edge(thread, plot, passage)
        if edge and edge.odds > odds:
            return edge
    return finding


def _edge(thread: Thread, plot: Plot, passage: Passage) -> Finding | None:
    """A cliff or a two-level drop hides more than a plain Crest Line does."""
    to_go, chord = thread.range - passage.range, passage.chord
    if to_go > blind_hexes(plot.level, thread.high, thread.low, passage.range, obstacle=True):
        return None
    falling = [
        Feature.CLIFF in thread.features(passage, side)
        and thread.board.levels[plot.hex.neighbour(side)] < plot.level
        for side in chord.sides_out
    ]
    if any(falling):
        reading = CLIFF_BLIND_HEXES if to_go > 1 else None
        return Finding(
            plot.hex, Odds.SURE if all(falling) else Odds.POSSIBLE, _blind("a cliff", "B11.21", reading)
        )
    if to_go == 1 and plot.level - thread.low > 1 and chord.touch is Touch.THROUGH:
        # A gully's floor may not count towards the drop, as A6.3 has its own test for it.
        only_to_floor = (
            plot.level - thread.board.levels[thread.lower.hex] < 2 and thread.survey.ground(thread.lower).sunk
        )
        odds = Odds.LIKELY if passage.range == 1 or only_to_floor else Odds.SURE
        return Finding(plot.hex, odds, _blind("a steep drop", "B10.23", STEEP_DROP))
    return None


def _on_the_floor(
    thread: Thread, plot: Plot, passage: Passage, kind: Terrain, cover: Cover
) -> Finding | None:
    """A gully's cover reaches its floor (B19.21), but what grows by the Gorge keeps to the rim (B33.1)."""
    if kind in RIM_GROWTH and kr.growth_keeps_to_the_rim(thread.board):
        return None
    finding = _terrain(thread, plot, passage, kind, cover)
    if finding is None or cover.inherent:
        return finding
    if kind in TREES or kind is Terrain.BRUSH:
        return finding._replace(
            note=_note(f"{kind.words} IN the gully, if drawn on both its banks", "B19.21")
        )
    note = _note(f"{kind.words}, if the line crosses it IN the gully", "A6.1")
    return finding._replace(odds=min(finding.odds, Odds.LIKELY), note=note)


def _terrain(thread: Thread, plot: Plot, passage: Passage, kind: Terrain, cover: Cover) -> Finding | None:
    high, low, chord = thread.high, thread.low, passage.chord
    ground, crosses = plot.ground(chord), crossing_odds(thread, plot, passage, kind, cover)
    if not crosses:
        return None
    if plot.hex in thread.entrances:
        ground = Heights(plot.level, plot.level, plot.level)
    elif not cover.inherent:  # It stands with its dot, unless it straddles a Crest Line (B10.1).
        ground = Heights(
            min(ground.least, plot.lowest_cover(chord)), plot.level, max(ground.most, plot.level)
        )
    elif cover.height == 0.5:  # KR 7: rubble blocks at its hex's own level, right out to the hexsides.
        ground = Heights(*(max(each, plot.level) for each in ground))
    name = kind.words
    if kind is Terrain.BRIDGE:  # B6.2: it also hinders a line from its own level downwards.
        return _hinders(plot, passage, crosses, name, cover.rule) if plot.level == high else None
    if thread.on_slope:
        if cover.hinders:
            return _hinders(plot, passage, crosses, f"{name} on a Continuous Slope", "B.5")
        return Finding(plot.hex, crosses, _note(f"{name} on a Continuous Slope", "B.5"))
    if high == low:
        if cover.hinders:
            return _hinders(plot, passage, min(crosses, ground.reach(high)), name, cover.rule)
        odds = min(crosses, ground.reach(high - max(1, int(cover.height)) + 1))
        special = kr.rubble_rule(thread.board) if cover.height < 1 else None
        rule = special or _height_rule(cover)
        return Finding(plot.hex, odds, _note(f"{name} in the way", rule)) if odds else None
    to_go = thread.range - passage.range
    if kind is Terrain.HUT:  # G5.2: as an orchard out of season (B14.2).
        hinders = plot.level >= low and (plot.level == high - 1 or to_go == 1)
        return _hinders(plot, passage, crosses, name, cover.rule) if hinders else None
    if not (height := int(cover.height)):
        return None
    # An obstacle always hides one hex more than a Crest Line of its height.
    hides = low + 1 if to_go == 1 else _lowest_to_hide(to_go - 1, high, low, passage.range)
    if not (odds := min(crosses, ground.reach(min(hides, high) - height))):
        return None
    if max(ground.likely + height, min(hides, high)) >= high:
        return Finding(plot.hex, odds, _note(f"{name} as high as the higher unit", "A6.2"))
    return Finding(plot.hex, odds, _blind(f"the {name}", "A6.4"))


def crossing_odds(thread: Thread, plot: Plot, passage: Passage, kind: Terrain, cover: Cover) -> Odds:
    """A line that keeps to the road is spared an orchard's trees and a bridge (B14.6, B6.2)."""
    chord = passage.chord
    odds = Odds.SURE if cover.inherent else plot.crosses(kind, chord)
    if Terrain.ROAD in plot.terrain and chord.side_in is not None and chord.side_out is not None:
        by_road = all(
            Feature.ROAD in thread.features(passage, side) for side in (chord.side_in, chord.side_out)
        )
        if by_road and kind in (Terrain.ORCHARD, Terrain.BRIDGE, Terrain.WOODS, Terrain.BRUSH):
            straight = chord.down_the_row
            return min(odds, Odds.POSSIBLE if straight else Odds.LIKELY)
    return odds


def _height_rule(cover: Cover) -> str:
    return "A6.21" if cover.height < 1 else cover.rule if cover.height > 1 else "A6.2"


def _hinders(plot: Plot, passage: Passage, odds: Odds, what: str, rule: str) -> Finding | None:
    return Finding(plot.hex, odds, _note(what, rule), (passage.range, "terrain")) if odds else None


@cache
def _hill(level: int, how_high: str, rule: str) -> Note:
    return Note(f"level {level_text(level)} ground, {how_high}", rule)


@cache
def _blind(cause: str, rule: str, reading: Reading | None = None) -> Note:
    return Note(f"the lower unit is in a Blind Hex behind {cause}", rule, reading)
