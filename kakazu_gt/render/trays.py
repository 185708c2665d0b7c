"""Laying out and painting the trays of complexes, which stand apart from the terrain."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from kakazu_gt.game.ids import CounterId
from kakazu_gt.overlays.faces import Tray
from kakazu_gt.render.counters import PICKED, stamp_face
from kakazu_gt.render.faces import SIDE
from kakazu_gt.render.pens import pen, text_width, write

_GAP, _PAD, _HEADING, _TITLE = 6.0, 3.0, 18.0, 11.5


class LaidTray(NamedTuple):
    """A laid tray has its box, and a place in it for each counter."""

    tray: Tray
    box: QRectF
    places: list[QRectF]


def lay_trays(trays: Sequence[Tray], width: float, cell: float) -> list[LaidTray]:
    """Trays run left to right from the origin, and wrap at `width`. Each counter has a `cell` that wide."""
    laid, left, top, bottom = [], _GAP, _GAP, 0.0
    for tray in trays:
        count = len(tray.entries)
        across = max(1, min(count, int((width - 2 * _GAP - 2 * _PAD) // cell)))
        wide = max(across * cell + 2 * _PAD, text_width(tray.title, _TITLE, bold=True) + 14)
        if left > _GAP and left + wide > width - _GAP:
            left, top = _GAP, bottom + _GAP
        box = QRectF(left, top, wide, _HEADING + ceil(count / across) * cell * 1.08 + 2 * _PAD)
        first = QRectF(left + _PAD, top + _HEADING + _PAD, cell, cell * 1.08)
        places = [first.translated(n % across * cell, n // across * first.height()) for n in range(count)]
        laid.append(LaidTray(tray, box, places))
        left, bottom = box.right() + _GAP, max(bottom, box.bottom())
    return laid


def height_of(laid: Sequence[LaidTray]) -> float:
    return max((each.box.bottom() + _GAP for each in laid), default=0)


def paint_trays(
    painter: QPainter, laid: Sequence[LaidTray], paper: QColor, picked: Collection[CounterId] = ()
) -> None:
    """A tray has the colour and the name that its complex has on the map."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for tray, box, places in laid:
        painter.setPen(pen(tray.colour, 1.5))
        painter.setBrush(QColor(tray.colour))
        painter.drawRoundedRect(box, 5, 5)
        painter.setBrush(paper)
        painter.drawRoundedRect(box.adjusted(0, _HEADING, 0, 0), 5, 5)
        middle = QPointF(7 + text_width(tray.title, _TITLE, bold=True) / 2, _HEADING / 2)
        write(painter, box.topLeft() + middle, tray.title, _TITLE, "#ffffff", bold=True)
        for id, entry, place in zip(tray.ids, tray.entries, places, strict=True):
            if id in picked:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(PICKED))
                painter.drawRoundedRect(place, 5, 5)
            lift = QPointF(0, place.height() / 14 if entry.face.tags else 0)
            stamp_face(painter, place.center() - lift, entry.face, round(place.width() / 1.2 / SIDE, 2))
