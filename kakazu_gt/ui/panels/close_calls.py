"""The links by which a player rules on a close line of sight, wherever one is shown."""

from kakazu_gt.game.location import Place
from kakazu_gt.rules.sight.findings import LineOfSight, Verdict
from kakazu_gt.ui.panels.markup import SIGHT_LINK, link, tag


def close_call(line: LineOfSight) -> str:
    """A line that is neither close nor ruled on needs no words."""
    if Place.MASTHEAD in (line.origin.place, line.to.place):
        return ""
    ends = f"{line.origin.hex} to {line.to.hex}"
    if line.ruled:
        change = _link(line, Verdict.BLOCKED if line.likely_clear else Verdict.CLEAR, "Change that")
        return f'<p class="quiet">{ends} was ruled {line.verdict} for this game. {change}</p>'
    if line.verdict is not Verdict.CLOSE:
        return ""
    hexes = ", ".join(dict.fromkeys(str(each.hex) for each in line.causes))
    likely = Verdict.CLEAR if line.likely_clear else Verdict.BLOCKED
    clear, blocked = (_link(line, each, each.value) for each in (Verdict.CLEAR, Verdict.BLOCKED))
    return (
        f"<p>{ends} turns on the printed artwork, and is taken as {likely}. "
        f"Look at {tag('b', hexes)} on your board, and rule it {clear} or {blocked} for this game.</p>"
    )


def _link(line: LineOfSight, verdict: Verdict, text: str) -> str:
    return link(f"{SIGHT_LINK}:{verdict}/{line.origin}/{line.to}", text)
