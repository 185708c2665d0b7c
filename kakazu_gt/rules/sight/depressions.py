"""Seeing a unit that is IN a gully (A6.3, B19.2, B19.5)."""

from typing import NamedTuple

from kakazu_gt.board import Feature
from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import Finding
from kakazu_gt.rules.sight.relief import Odds
from kakazu_gt.rules.sight.thread import Thread

_UNCONNECTED = Note("both are IN a gully, and the line leaves it", "B19.2")
_WINDING = Note("the line must stay on the gully's artwork all the way", "B19.2")
_DOWN_THE_GULLY = Note("the line must follow the gully's artwork INTO this hex", "A6.3")
_FROM_BELOW = Note("the line must come up the gully without crossing its bank", "B19.51")
_CLIFF = Note("a cliff on the near side hides the gully's floor", "B11.21")


class Depressions(NamedTuple):
    """`floors` are the hexes whose floor the line follows, and whether it stays below their rim."""

    findings: list[Finding]
    floors: dict[Hex, bool]


def depressions(thread: Thread) -> Depressions:
    sunk = [end for end in (thread.upper, thread.lower) if thread.survey.sunk(end)]
    found = Depressions([], {})
    if len(sunk) == 2:
        followed = _followed(thread, thread.lower)
        if thread.upper.hex in followed:
            return _along_the_floor(thread, followed[:-1])
    for end in sunk:
        followed = _followed(thread, end)
        if finding := _into(thread, end, followed, both=len(sunk) == 2):
            found.findings.append(finding)
        found.floors.update(
            (hex, False) for hex in followed if thread.board.levels[hex] >= thread.board.levels[end.hex]
        )
    return found


def _followed(thread: Thread, end: Location) -> list[Hex]:
    """The line runs through these gully hexes from this end, by Depression hexsides only."""
    hexes = []
    for passage in thread.seen_from(end):
        hex, side = passage.hex(end.hex), passage.chord.side_out
        if side is None or Feature.GULLY not in thread.board.features(hex, hex.neighbour(side)):
            break
        hexes.append(hex.neighbour(side))
    return hexes


def _along_the_floor(thread: Thread, hexes: list[Hex]) -> Depressions:
    straight = thread.passages[1].chord.down_the_row
    findings = [Finding(hex, Odds.POSSIBLE if straight else Odds.LIKELY, _WINDING) for hex in hexes]
    return Depressions(findings, dict.fromkeys(hexes, True))


def _into(thread: Thread, end: Location, followed: list[Hex], both: bool) -> Finding | None:
    """The finding is what may stop the other unit from seeing this end's floor."""
    levels, floor = thread.board.levels, thread.level(end)
    other = thread.lower if end == thread.upper else thread.upper
    above = thread.level(other) - floor
    if thread.range > 1 and (cliff := _cliff(thread, end)):
        return Finding(end.hex, cliff, _CLIFF)
    if above >= thread.range:
        return None
    if followed[:1] == [other.hex]:  # The other is in Crest status, just along the gully.
        return None
    if any(levels[hex] <= floor for hex in followed):
        return Finding(end.hex, Odds.POSSIBLE if levels[followed[0]] <= floor else Odds.LIKELY, _FROM_BELOW)
    if above >= max(1, thread.range - len(followed)):
        return Finding(end.hex, Odds.POSSIBLE, _DOWN_THE_GULLY)
    if both:
        return Finding(end.hex, Odds.SURE, _UNCONNECTED)
    why = f"seeing INTO a gully takes a level above its floor for each hex of range: {thread.range} here"
    return Finding(end.hex, Odds.SURE, Note(why, "A6.3"))


def _cliff(thread: Thread, end: Location) -> Odds:
    chord, levels = next(thread.seen_from(end)).chord, thread.board.levels
    others = [end.hex.neighbour(side) for side in chord.sides_out]
    cliffs = [
        Feature.CLIFF in thread.board.features(end.hex, hex) and levels[hex] >= levels[end.hex]
        for hex in others
    ]
    return Odds.SURE if all(cliffs) else Odds.POSSIBLE if any(cliffs) else Odds.NO
