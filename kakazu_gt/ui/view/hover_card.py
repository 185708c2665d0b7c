"""The card that lists all that is in a hex, when the pointer rests there."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from kakazu_gt.overlays.faces import Entry
from kakazu_gt.render.counters import stamp_face
from kakazu_gt.render.pens import pen
from kakazu_gt.ui.hex_names import shown

_DELAY_MS = 350
_PAD, _FACE, _ROW, _WIDEST_TEXT = 8, 46, 44, 250
_WRAPPED = Qt.TextFlag.TextWordWrap


class HoverCard(QWidget):
    """The card lies beside what it describes, and lets the mouse through."""

    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._view = view
        self.entries: Sequence[Entry] = ()
        self.heading: Sequence[str] = ()
        self._beside = QRectF()
        self._rows: list[tuple[Entry, QRect]] = []
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._open)

    def offer(self, heading: Sequence[str], entries: Sequence[Entry], beside: QRectF) -> None:
        """The card opens if nothing else is offered for a moment."""
        if (heading, entries, beside) != (self.heading, self.entries, self._beside):
            self.dismiss()
            self.heading, self.entries, self._beside = heading, entries, beside
            self._timer.start()

    def dismiss(self) -> None:
        self._timer.stop()
        self.heading, self.entries = (), ()
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, plain = self.palette().text().color(), self.fontMetrics()
        quiet = self.palette().text().color()
        quiet.setAlphaF(0.75)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(self.palette().mid().color(), 1))
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
            painter.setPen(quiet)
            for number, line in enumerate(self.heading):
                painter.drawText(_PAD + 2, _PAD + plain.ascent() + number * plain.height(), shown(line))
            for entry, row in self._rows:
                face = entry.face._replace(tags=(), cave=None, aboard=False)  # The words say these.
                stamp_face(painter, QPointF(row.left() + _FACE / 2 - 2, row.top() + _ROW / 2), face, 0.84)
                text = row.adjusted(_FACE, 4 if entry.state else (_ROW - plain.height()) // 2, 0, 0)
                painter.setPen(ink)
                painter.setFont(self._bold())
                title = painter.fontMetrics().elidedText(
                    entry.title, Qt.TextElideMode.ElideMiddle, text.width()
                )
                painter.drawText(text, 0, title)
                painter.setPen(quiet)
                painter.setFont(self.font())
                painter.drawText(text.adjusted(0, plain.height(), 0, 0), _WRAPPED, shown(entry.state))

    def _bold(self) -> QFont:
        font = self.font()
        font.setBold(True)
        return font

    def _open(self) -> None:
        self._lay_out()
        view, beside = self._view, self._beside
        left = beside.right() + 6
        if left + self.width() > view.width():
            left = beside.left() - 6 - self.width()
        top = min(beside.center().y() - self.height() / 2, view.height() - self.height() - 4)
        self.move(max(0, round(left)), max(4, round(top)))
        self.show()

    def _lay_out(self) -> None:
        """The entries run down, and on into further columns if the view is too short."""
        plain, bold = self.fontMetrics(), QFontMetrics(self._bold())
        widths = (
            max(bold.horizontalAdvance(e.title), plain.horizontalAdvance(e.state)) for e in self.entries
        )
        text = min(_WIDEST_TEXT, max(widths, default=0) + 4)
        start = _PAD + len(self.heading) * plain.height() + 2
        left, top, bottom, self._rows = _PAD, start, start, []
        for entry in self.entries:
            state = plain.boundingRect(QRect(0, 0, text, 0), _WRAPPED, shown(entry.state)).height()
            height = max(_ROW, plain.height() + state + 8)
            if top > start and top + height > self._view.height() - 2 * _PAD:
                left, top = left + _FACE + text + _PAD, start
            self._rows.append((entry, QRect(left, top, _FACE + text, height)))
            top += height
            bottom = max(bottom, top)
        heading = max((plain.horizontalAdvance(shown(each)) for each in self.heading), default=0)
        self.resize(ceil(max(left + _FACE + text, _PAD + heading + 4)) + _PAD, bottom + _PAD - 2)
