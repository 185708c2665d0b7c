"""Lines of sight, as marks."""

from collections.abc import Iterable

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Effect, Shade, Thread, Tint
from kakazu_gt.rules.sight.findings import Finding, LineOfSight, Verdict
from kakazu_gt.rules.sight.relief import Odds


def sight_shades(lines: Iterable[LineOfSight]) -> dict[Hex, Shade]:
    """A blocked hex gets no shade. None has a figure, which is left to the thread."""
    return {line.to.hex: _shade(line) for line in lines if line.verdict is not Verdict.BLOCKED}


def thread_of(line: LineOfSight) -> Thread:
    lit: dict[Hex, Effect] = {}
    for finding in shown_findings(line):
        lit.setdefault(finding.hex, effect_of(finding, line))
    effects = {Verdict.CLEAR: Effect.CLEAR, Verdict.CLOSE: Effect.CLOSE, Verdict.BLOCKED: Effect.BLOCKS}
    return Thread(line.origin.hex, line.to.hex, effects[line.verdict], lit, _figure(line))


def shown_findings(line: LineOfSight) -> list[Finding]:
    """The findings shown are what decides a line and, unless it is blocked, what else hinders it."""
    rest = (
        [] if line.verdict is Verdict.BLOCKED else [each for each in line.findings if each not in line.causes]
    )
    return sorted(
        [*line.causes, *rest], key=lambda each: (bool(each.hinders_at), line.origin.hex.range_to(each.hex))
    )


def effect_of(finding: Finding, line: LineOfSight) -> Effect:
    if finding.odds is not Odds.SURE and line.verdict is Verdict.CLOSE and finding in line.causes:
        return Effect.CLOSE
    return Effect.HINDERS if finding.hinders_at else Effect.BLOCKS


def _shade(line: LineOfSight) -> Shade:
    if line.verdict is Verdict.CLOSE:
        return Shade(Tint.CLOSE, "", veiled=not line.likely_clear)
    return Shade(Tint.HINDERED if line.hindrance.most else Tint.CLEAR, "")


def _figure(line: LineOfSight) -> Shade | None:
    least, _, most = line.hindrance
    if line.verdict is Verdict.CLOSE:
        return Shade(Tint.CLOSE, "Close call")
    if line.verdict is Verdict.BLOCKED or not most:
        return None
    return Shade(Tint.HINDERED, f"+{most}" if least == most else f"+{least} to +{most}")
