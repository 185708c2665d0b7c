"""What is found along a line, and the ruling that it adds up to."""

from collections.abc import Sequence
from enum import StrEnum
from operator import attrgetter
from typing import NamedTuple

from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.sight.relief import Odds

TOO_HINDERED = 6  # B.10


class Finding(NamedTuple):
    """A finding is something that blocks a line or, given `hinders_at`, hinders it by some `amount`.

    `hinders_at` is its range from one end and its kind: of those alike, only the worst counts (A6.7).
    """

    hex: Hex
    odds: Odds
    note: Note
    hinders_at: tuple[int, str] | None = None
    amount: int = 1


class Verdict(StrEnum):
    CLEAR = "clear"
    CLOSE = "close"
    BLOCKED = "blocked"


class Hindrance(NamedTuple):
    least: int
    likely: int
    most: int

    @property
    def note(self) -> Note:
        return _SMOTHERED if self.most >= TOO_HINDERED else _HINDERED

    def __str__(self) -> str:
        return f"+{self.likely}" if self.least == self.most else f"+{self.least} to +{self.most}"


class LineOfSight(NamedTuple):
    """`causes` are the findings that decide a line. For a close call, they are the hexes to look at."""

    origin: Location
    to: Location
    verdict: Verdict
    likely_clear: bool
    hindrance: Hindrance
    causes: Sequence[Finding]
    findings: Sequence[Finding]
    reason: Note
    ruled: bool = False  # It was a close call, which the players have settled.

    @property
    def range(self) -> int:
        return self.origin.hex.range_to(self.to.hex)

    @property
    def headline(self) -> str:
        """A headline reads 'blocked', 'clear, +2' or 'close call, likely clear'."""
        if self.verdict is Verdict.CLOSE:
            return f"close call, likely {'clear' if self.likely_clear else 'blocked'}"
        words = f"clear, {self.hindrance}" if self.likely_clear and self.hindrance.most else self.verdict
        return f"{words}, as ruled" if self.ruled else words


_ODDS = attrgetter("odds")
_NONE = Hindrance(0, 0, 0)
_OPEN = Note("Nothing is in the way", "A6.1")
_HINDERED = Note("Each Hindrance between the two adds +1", "A6.7")
_SMOTHERED = Note("Hindrances of +6 or more block it", "B.10")


def summed(origin: Location, to: Location, findings: Sequence[Finding]) -> LineOfSight:
    if not findings:
        return LineOfSight(origin, to, Verdict.CLEAR, True, _NONE, [], findings, _OPEN)
    blocks = sorted([each for each in findings if not each.hinders_at], key=_ODDS, reverse=True)
    hinders = [each for each in findings if each.hinders_at]
    hindrance = _hindrance(hinders) if hinders else _NONE
    worst = blocks[0].odds if blocks else Odds.NO
    if worst is Odds.SURE:
        sure = [each for each in blocks if each.odds is Odds.SURE]
        return LineOfSight(origin, to, Verdict.BLOCKED, False, hindrance, sure, findings, sure[0].note)
    if hindrance.least >= TOO_HINDERED:
        return LineOfSight(origin, to, Verdict.BLOCKED, False, hindrance, hinders, findings, _SMOTHERED)
    if not blocks and hindrance.most < TOO_HINDERED:
        return LineOfSight(origin, to, Verdict.CLEAR, True, hindrance, hinders, findings, _HINDERED)
    unsure = [each for each in hinders if each.odds is not Odds.SURE and hindrance.most >= TOO_HINDERED]
    likely_clear = worst < Odds.LIKELY and hindrance.likely < TOO_HINDERED
    reason = blocks[0].note if blocks else _SMOTHERED
    return LineOfSight(origin, to, Verdict.CLOSE, likely_clear, hindrance, blocks + unsure, findings, reason)


def as_ruled(line: LineOfSight, clear: bool) -> LineOfSight:
    """A close call is settled. A clear line misses all that might have blocked it."""
    reason = Note(f"It was ruled {'clear' if clear else 'blocked'} for this game", "A6.1")
    if not clear:
        return line._replace(verdict=Verdict.BLOCKED, likely_clear=False, reason=reason, ruled=True)
    hinders = [each for each in line.findings if each.hinders_at]
    hindrance = Hindrance(*(min(each, TOO_HINDERED - 1) for each in line.hindrance))
    return LineOfSight(line.origin, line.to, Verdict.CLEAR, True, hindrance, hinders, hinders, reason, True)


def _hindrance(hinders: Sequence[Finding]) -> Hindrance:
    rising = sorted(hinders, key=lambda each: each.amount)
    least, likely, most = (
        sum({each.hinders_at: each.amount for each in rising if each.odds >= odds}.values())
        for odds in (Odds.SURE, Odds.LIKELY, Odds.POSSIBLE)
    )
    return Hindrance(least, likely, most)
