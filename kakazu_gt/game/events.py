"""The log of a game, and the events in it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kakazu_gt.errors import BadInput
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Grid, Hex

Fact = str | int | float | bool | tuple[str, ...]

# The details that an event keeps beside its sentence. They are keys of the JSON and of a game file.
FACT_TYPES: dict[str, type] = {
    "side": str,
    "counters": tuple,
    "at": str,
    "origin": str,
    "path": tuple,
    "cost": float,
    "dice": int,
    "drm": int,
    "fp": float,
    "column": int,
    "needs": int,
    "odds": str,
    "result": str,
    "shell": str,
    "hit": bool,
    "passed": bool,
    "status": str,
    "phase": str,
    "rallier": str,
}
NOTE, HEADING = "note", "heading"  # The kinds of a line that was typed, or saved in format 1.
TAKEN_BACK = "taken_back"  # The kind of a line that tells of an undo.


class SumLine(NamedTuple):
    """A line of the sum behind a result is written as the players read it: +2, stone building, B23.3."""

    amount: str
    why: str
    rule: str = ""


@dataclass(frozen=True)
class Event:
    """An event is one thing that happened, as it was narrated at the time.

    A side that may not know all of it is a key of `veiled`, with what it is told instead, or None.
    An event `follows` if it comes of the same action as the one before it.
    """

    kind: str
    text: str
    facts: Mapping[str, Fact] = field(default_factory=dict)
    veiled: Mapping[Side, "Event | None"] = field(default_factory=dict)
    sum_lines: tuple[SumLine, ...] = ()
    follows: bool = False

    def hex_on(self, grid: Grid) -> Hex | None:
        """This is the hex that the event happened `at`, if any. A log that was typed may name any place."""
        try:
            return grid.hex(str(self.facts.get("at", "")).partition(":")[0])
        except BadInput:
            return None

    @property
    def heading(self) -> bool:
        return self.kind in ("phase", "period", HEADING)

    def told_to(self, side: Side | None) -> "Event | None":
        """A side may know all of an event, a part, or nothing. The umpire knows all."""
        if side is not None and side in self.veiled:
            return self.veiled[side]
        return replace(self, veiled={}) if self.veiled else self


class Log:
    """A log is a list of events that never changes.

    It shares its earlier events with the log that it grew from, so a long game is no slower than a short one.
    """

    __slots__ = ("_before_action", "_earlier", "_last", "_length", "_told")

    def __init__(self) -> None:
        self._earlier: Log | None = None
        self._before_action: Log | None = None
        self._last: Event | None = None
        self._length = 0
        self._told: dict[Side, Log] = {}

    @classmethod
    def of(cls, events: Iterable[Event]) -> "Log":
        log = cls()
        for event in events:
            log = log.added(event)
        return log

    def added(self, event: Event) -> "Log":
        """For a side, an event follows only from what that side was told."""
        log = self._followed_by(event)
        start = self._before_action if event.follows and self._before_action is not None else self
        log._before_action = start
        for side in Side:
            known, told = self.told_to(side), event.told_to(side)
            follows = len(known) > len(start.told_to(side))
            if told and told.follows != follows:
                told = replace(told, follows=follows)
            log._told[side] = known._followed_by(told) if told else known
        return log

    def told_to(self, side: Side | None) -> "Log":
        """A side's log holds nothing of what that side was not told."""
        return self._told.get(side, self) if side else self

    def first(self, count: int) -> "Log":
        """The log is cut back to its first `count` events."""
        log = self
        while log._earlier is not None and len(log) > count:
            log = log._earlier
        return log

    def since(self, count: int) -> list[Event]:
        """The first `count` events are left out."""
        log, events = self, []
        while log._earlier is not None and log._last and len(log) > count:
            events.append(log._last)
            log = log._earlier
        return events[::-1]

    def since_heading(self) -> list[Event]:
        """These are the events of the present phase."""
        log, events = self, []
        while log._earlier is not None and log._last and not log._last.heading:
            events.append(log._last)
            log = log._earlier
        return events[::-1]

    @property
    def last(self) -> Event | None:
        return self._last

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Event]:
        return iter(self.since(0))

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Log) and list(self) == list(other))

    def __repr__(self) -> str:
        return f"Log.of({list(self)})"

    def _followed_by(self, event: Event) -> "Log":
        log = Log()
        log._earlier, log._last, log._length = self, event, self._length + 1
        return log
