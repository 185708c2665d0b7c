"""A card's turn track, with the groups that arrive in each turn."""

import math
from collections.abc import Sequence

from kakazu_gt.game.sides import Side
from kakazu_gt.overlays.card import ScenarioCard
from kakazu_gt.render.card.forces import (
    mark,
)
from kakazu_gt.render.card.strips import Strip, placed, stacked
from kakazu_gt.render.card.typesetting import (
    BODY,
    HEADING,
    INK,
    NAME,
    RULE,
    SMALL,
    SOFT,
    TINT,
    Style,
    bar,
    fitted,
    hanging,
    lines,
)
from kakazu_gt.render.page import MM

_TURN = Style(13, 16, serif=True, bold=True)
_ARRIVAL, _ARRIVAL_INDENT = Style(6.4, 7.6), 2.6 * MM
_OPENINGS, _TURNS_IN_A_ROW, _MOST_ARRIVALS = 37 * MM, 10, 6


def turn_track(card: ScenarioCard, width: float) -> list[Strip]:
    words = lines(card.length, HEADING, _OPENINGS)
    for side, text in card.openings:
        words += hanging(mark(side, BODY), 4.2 * MM, lines(text, BODY, _OPENINGS - 4.2 * MM))
    opening, rows = stacked(words), []
    for track in card.tracks:
        title = lines(track.title, NAME, width - _OPENINGS)
        row_count = max(1, math.ceil(len(track.turns) / _TURNS_IN_A_ROW))
        in_a_row = max(1, math.ceil(len(track.turns) / row_count))
        least = 0 if title or len(track.turns) > in_a_row else opening.height
        for first in range(0, len(track.turns), in_a_row):
            boxes = _boxes(
                track.turns[first : first + in_a_row], first, (width - _OPENINGS) / in_a_row, least
            )
            rows.append(placed((_OPENINGS, 0, stacked([*([] if first else title), boxes]))))
    head = placed((0, 0, opening), *((0, 0, each) for each in rows[:1]))
    return [head, *(each._replace(gap=1.2 * MM) for each in rows[1:])]


def _boxes(turns: Sequence[Sequence[tuple[Side, str]]], before: int, step: float, least: float) -> Strip:
    """A box is darker in a turn when a group arrives."""
    inside, contents = step - 2.4 * MM, []
    for number, arrivals in enumerate(turns, before + 1):
        strips = lines(str(number), _TURN if arrivals else _TURN._replace(colour=SOFT, bold=False), inside)
        for side, name in arrivals[:_MOST_ARRIVALS]:
            room = inside - _ARRIVAL_INDENT
            names = lines(name, fitted(name, _ARRIVAL, room), room)
            strips += hanging(mark(side, _ARRIVAL), _ARRIVAL_INDENT, names[:3])
        if more := len(arrivals[_MOST_ARRIVALS:]):
            strips += lines(f"and {more} more", SMALL, inside)
        contents.append(stacked(strips))
    height, parts = max(least, *(each.height + 1.4 * MM for each in contents)), []
    for column, (arrivals, content) in enumerate(zip(turns, contents, strict=True)):
        left, wide = column * step + 0.7 * MM, step - 0.7 * MM
        parts += [
            (left, 0.0, bar(wide, height, "#e4dcc6" if arrivals else TINT)),
            (left, 0.0, bar(wide, 0.4 * MM, INK if arrivals else RULE)),
            (left + 1.3 * MM, 0.7 * MM, content),
        ]
    return placed(*parts)
