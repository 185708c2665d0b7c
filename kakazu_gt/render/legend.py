"""The legend under an exported map, in the page's points."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from kakazu_gt.board import Board
from kakazu_gt.overlays.marks import KeyEntry, Layer
from kakazu_gt.render.layers import paint_layer_sample
from kakazu_gt.render.pens import BLACK, faded, pen, text_width, write
from kakazu_gt.render.picture import Picture
from kakazu_gt.render.scenery import paint_level, paint_swatch

_MOST_LETTERS = 40


class _Style(NamedTuple):
    """These are the size of the text, the pitch of the rows, a sample's size and the gap after an entry."""

    text: float
    row: float
    width: float
    height: float
    gap: float

    def room_for(self, words: str) -> float:
        return self.width + self.text / 2 + text_width(words, self.text) + self.gap


# In millimetres, from roomy to the smallest that prints clearly.
_STYLES = (_Style(2.8, 5.6, 6.3, 4.5, 2.6), _Style(2.4, 4.2, 4.9, 3.5, 2), _Style(2, 3, 3.5, 2.5, 1.5))


class Legend:
    """It is set in the largest style that is at most `wanted` high, or else as tightly as it can be."""

    def __init__(self, key: Sequence[tuple[str, KeyEntry]], width: float, wanted: float, mm: float) -> None:
        self._entries = [entry for _, entry in key]
        for sizes in _STYLES:
            style = self._style = _Style(*(each * mm for each in sizes))
            room = width - style.gap
            self._names = [_shortened(words, style, room) for words, _ in key]
            widths = [style.room_for(each) for each in self._names]
            self._places = _in_columns(widths, room)
            if self.height <= wanted:
                return
        self._places = min(self._places, _run_on(widths, room), key=_rows)

    @property
    def height(self) -> float:
        return (_rows(self._places) + 0.7) * self._style.row if self._places else 0

    def paint(self, painter: QPainter, top: float, board: Board, pale: bool) -> None:
        style = self._style
        for words, entry, (left, row) in zip(self._names, self._entries, self._places, strict=True):
            box = QRectF(style.gap + left, top + (row + 0.45) * style.row, style.width, style.height)
            paint_key_entry(painter, box, board, entry)
            if pale and not isinstance(entry, Layer):
                painter.fillRect(box, Picture.PALLOR)
            painter.setPen(pen(faded(BLACK, 0.5), 0.6))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box)
            middle = box.right() + (style.text + text_width(words, style.text)) / 2
            write(painter, QPointF(middle, box.center().y()), words, style.text, BLACK)


def paint_key_entry(painter: QPainter, rect: QRectF, board: Board, entry: KeyEntry) -> None:
    if isinstance(entry, Layer):
        paint_layer_sample(painter, rect, entry)
    elif isinstance(entry, int):
        paint_level(painter, rect, board, entry)
    else:
        paint_swatch(painter, rect, entry)


def _shortened(words: str, style: _Style, room: float) -> str:
    words = " ".join(words.split())
    if len(words) <= _MOST_LETTERS and style.room_for(words) <= room:
        return words
    cuts = (f"{words[:length].rstrip()}…" for length in range(_MOST_LETTERS - 1, 0, -1))
    return next((each for each in cuts if style.room_for(each) <= room), "…")


def _rows(places: list[tuple[float, int]]) -> int:
    return 1 + max(row for _, row in places)


def _in_columns(widths: list[float], room: float) -> list[tuple[float, int]]:
    """Each entry gets its left edge and its row, in the fewest rows whose columns fit."""
    for rows in range(1, len(widths)):
        columns = [max(widths[first : first + rows]) for first in range(0, len(widths), rows)]
        if (spare := room - sum(columns)) >= 0:
            lefts = list(accumulate((each + spare / len(columns) for each in columns), initial=0.0))
            return [(lefts[number // rows], number % rows) for number in range(len(widths))]
    return [(0, row) for row in range(len(widths))]


def _run_on(widths: list[float], room: float) -> list[tuple[float, int]]:
    """The entries follow each other like the words of a paragraph."""
    places, left, row = [], 0.0, 0
    for width in widths:
        if left and left + width > room:
            left, row = 0, row + 1
        places.append((left, row))
        left += width
    return places
