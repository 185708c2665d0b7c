"""A card's orders of battle, and the mark that stands for each side."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kakazu_gt.game.sides import Side
from kakazu_gt.overlays.card import Order, Party, Piece
from kakazu_gt.render.card.strips import Strip, placed, spaced, stacked
from kakazu_gt.render.card.typesetting import (
    BODY,
    CENTRE,
    HAIR,
    HEADING,
    NAME,
    NOTE,
    RULE,
    SMALL,
    SOFT,
    Style,
    bar,
    fitted,
    hanging,
    lines,
    named,
    width_of,
)
from kakazu_gt.render.faces import SIDE, paint_whole
from kakazu_gt.render.page import MM

_COLOURS = {Side.AMERICAN: "#1f3f77", Side.JAPANESE: "#a32a1e"}
_WHITE = "#ffffff"
_BAND = Style(9, 15, bold=True, capitals=True, colour=_WHITE)
_LABEL = HEADING._replace(size=6.6, colour=SOFT)
_COUNT = Style(8.2, 10, bold=True)
_COUNTER, _TILE, _GUTTER = 10 * MM, 12.8 * MM, 5.4 * MM
_TIGHTEST, _CAPTION = 12.2 * MM, 11.6 * MM  # Counters close up to save a row, and captions never touch.
_LEAST_PARTY, _WIDEST_WORDS, _FIGURE = 26 * MM, 58 * MM, 16 * MM


def mark(side: Side, style: Style, colour: str = "") -> Strip:
    """The mark is a star or a disc, sized for this style, and tells the sides apart in grey too."""
    radius, height = 0.17 * MM * style.size, style.height

    def paint(painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour or _COLOURS[side]))
        middle = QPointF(radius, height / 2)
        if side is Side.JAPANESE:
            painter.drawEllipse(middle, 0.8 * radius, 0.8 * radius)
            return
        rays = ((step * math.tau / 10, radius * (0.45 if step % 2 else 1.12)) for step in range(10))
        painter.drawPolygon(
            QPolygonF([middle + QPointF(math.sin(angle), -math.cos(angle)) * reach for angle, reach in rays])
        )

    return Strip(height, paint)


def order_of_battle(order: Order, width: float) -> list[Strip]:
    strips = [_band(order, width)._replace(keeps=bool(order.parties or order.notes))]
    for number, row in enumerate(_rows(order.parties, width)):
        if number:
            strips.append(bar(width, HAIR, RULE)._replace(gap=1.2 * MM, keeps=True))
        strips += spaced(1.4 * MM, row)
    notes = _notes(order.notes, width)
    if notes and order.parties:
        strips.append(bar(width, HAIR, RULE)._replace(gap=1.2 * MM, keeps=True))
    return [*strips, *spaced(1 * MM, notes)]


def _notes(notes: Sequence[tuple[str, str]], width: float) -> list[Strip]:
    """Short notes share a line."""
    strips: list[Strip] = []
    left = width
    for label, text in notes:
        indent = width_of(label, _LABEL) + 1.6 * MM
        lead = placed((0, BODY.baseline - _LABEL.baseline, stacked(lines(label, _LABEL, width))))
        note, wide = hanging(lead, indent, lines(text, BODY, width - indent)), indent + width_of(text, BODY)
        if left + wide <= width:
            strips[-1] = placed((0, 0, strips[-1]), (left, 0, note[0]))
        else:
            strips, left = [*strips, *note], 0
        left += wide + _GUTTER
    return strips


def _band(order: Order, width: float) -> Strip:
    (name,), right = lines(order.name, _BAND, width), width
    parts = [
        (0.0, 0.0, bar(width, name.height, _COLOURS[order.side])),
        (2 * MM, 0, mark(order.side, _BAND, _WHITE)),
        (6.6 * MM, 0, name),
    ]
    for label, figure in reversed(order.figures):
        right -= _FIGURE
        parts += [
            (right, 0, bar(0.3 * MM, name.height, _WHITE)),
            (right, 0, stacked(lines(f"{label} {figure}", _BAND._replace(size=8), _FIGURE, CENTRE))),
        ]
    return placed(*parts)


def _rows(parties: Sequence[Party], width: float) -> Iterator[list[Strip]]:
    """Groups stand side by side while they fit, and share the width that is over."""
    row: list[Party] = []
    for party in parties:
        if row and sum(_needs(each) + _GUTTER for each in row) + _needs(party) > width:
            yield _row(row, width)
            row = []
        row.append(party)
    if row:
        yield _row(row, width)


def _row(parties: Sequence[Party], width: float) -> list[Strip]:
    if len(parties) == 1:
        return _party(parties[0], width)
    even = (width + _GUTTER) / len(parties) - _GUTTER
    widths = [_needs(each) for each in parties]
    spare = even - sum(widths) / len(parties)
    widths = [even if max(widths) <= even else each + spare for each in widths]
    blocks = [_party(party, wide) for party, wide in zip(parties, widths, strict=True)]
    words = [stacked(block[:-1]) for block in blocks]
    level = max(each.height for each in words) + blocks[0][-1].gap
    height, left, parts = level + max(block[-1].height for block in blocks), 0.0, []
    for block, heading, wide in zip(blocks, words, widths, strict=True):
        parts += [(left, 0.0, heading), (left, level, block[-1])]
        if left:
            parts.append((left - _GUTTER / 2, 0, bar(HAIR, height, RULE)))
        left += wide + _GUTTER
    return [placed(*parts)]


def _needs(party: Party) -> float:
    words = width_of(party.name, NAME) + 2 * MM + width_of(party.where, NOTE)
    return max(_LEAST_PARTY, min(words, _WIDEST_WORDS), _TILE * len(list(_spread(party.pieces))))


def _party(party: Party, width: float) -> list[Strip]:
    """The strips are the group's words, and then at least one row of its counters."""
    words = named(party.name, party.where, width)
    tiles, room = [_tile(*each) for each in _spread(party.pieces)], width - _COUNTER
    in_a_row = 1 + int(room / _TIGHTEST)
    step = min(_TILE, room / max(1, min(in_a_row, len(tiles)) - 1))
    rows = [
        placed(*((at * step, 0, tile) for at, tile in enumerate(tiles[first : first + in_a_row])))
        for first in range(0, len(tiles) or 1, in_a_row)
    ]
    return [*(each._replace(keeps=True) for each in words), *(each._replace(gap=0.9 * MM) for each in rows)]


def _spread(pieces: Sequence[Piece], carriers: int = 0) -> Iterator[tuple[Piece, int]]:
    """Each piece is followed by its load, and comes with the number of counters that carry it."""
    for piece in pieces:
        yield piece, carriers
        yield from _spread(piece.load, piece.number * max(1, carriers))


def _tile(piece: Piece, carriers: int) -> Strip:
    """A load is joined by a plus sign to what carries it, and its count is for each of those."""
    between = _TILE - _COUNTER

    def paint(painter: QPainter) -> None:
        painter.translate(_COUNTER / 2, _COUNTER / 2)
        painter.scale(_COUNTER / SIDE, _COUNTER / SIDE)
        paint_whole(painter, piece.face)

    count = f"{piece.number} each" if carriers > 1 else f"×{piece.number}"
    name = "" if piece.name.casefold() == piece.face.text.casefold() else piece.name
    words = lines(count, _COUNT, _CAPTION, CENTRE)
    words += lines(name, fitted(name, SMALL, _CAPTION), _CAPTION, CENTRE)[:4]
    below = ((_COUNTER - _CAPTION) / 2, _COUNTER + 0.3 * MM, stacked(words))
    parts = [(0.0, 0.0, Strip(_COUNTER, paint)), below]
    if carriers:
        parts.append((-between, 3.2 * MM, stacked(lines("+", _COUNT, between, CENTRE))))
    return placed(*parts)
