"""Counters that hinder a line: SMOKE (A24.2), and wrecks and AFV (D9.4)."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.readings import SMOKE_IN_LOS
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.findings import Finding
from kakazu_gt.rules.sight.obstacles import blind_hexes
from kakazu_gt.rules.sight.relief import Odds
from kakazu_gt.rules.sight.thread import Thread

_HULL = Note("a wreck or AFV", "D9.4")


class Screen(NamedTuple):
    smoke: int = 0
    hull: bool = False


Screens = Mapping[Hex, Screen]
NO_SCREENS: Screens = {}


def screened(thread: Thread, screens: Screens, firer: Hex) -> Iterator[Finding]:
    high, low = thread.high, thread.low
    for passage in thread.passages:
        hex = thread.hex(passage)
        if hex not in screens:
            continue
        (smoke, hull), level, to_go = screens[hex], thread.board.levels[hex], thread.range - passage.range
        at_end = not (passage.range and to_go)
        top = level + 2  # A24.4
        if smoke and (
            at_end
            or (top > low and (top >= high or to_go <= blind_hexes(top, high, low, passage.range, True)))
        ):
            amount = smoke + (hex == firer)  # A24.8
            note = Note(f"SMOKE, +{amount}", "A24.2", SMOKE_IN_LOS)
            yield Finding(hex, Odds.SURE, note, (passage.range, "smoke"), amount)
        if hull and not at_end and high == low == level:
            yield Finding(hex, Odds.SURE, _HULL, (passage.range, "hull"))
