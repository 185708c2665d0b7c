"""The cards and headings of the feed."""

from bisect import bisect_left
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QToolButton, QWidget

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.events import Event
from kakazu_gt.play.narration import tells_of_harm
from kakazu_gt.rules.ruling import Note
from kakazu_gt.ui.hex_names import shown
from kakazu_gt.ui.panels.markup import cite, row, table
from kakazu_gt.ui.play.dice import Dice
from kakazu_gt.ui.play.feed_entries import Entry, faces_of, lines_of, sentence, skipped

Inks = dict[str, str]


def heading(entry: Entry, inks: Inks) -> QLabel:
    html = f"<b>{escape(entry.events[-1].text)}</b>"
    if names := skipped(entry):
        html += f'<br><span style="color: {inks["quiet"]}">Skipped: {", ".join(names)}</span>'
    label = _rich_label(html)
    label.setContentsMargins(2, 6, 0, 0)
    return label


class Card(QWidget):
    """A card tells of one action, with a line for each event or move. `chosen` gives a clicked line."""

    chosen = Signal(Event)

    def __init__(self, entry: Entry, inks: Inks) -> None:
        super().__init__()
        self._inks = inks
        self.news: list[QLabel] = []
        self.lines: list[tuple[QLabel, Event]] = []
        self.dice: list[Dice] = []
        self.sum_buttons: list[QToolButton] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(9, 4, 4, 4)
        self._grid.setHorizontalSpacing(3)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(0, 1)
        above: Event | None = None
        self._numbers, told = zip(*lines_of(entry), strict=True)
        for event in told:
            one_roll = above and (above.kind, faces_of(above)) == (event.kind, faces_of(event))
            self._add(event, () if one_roll and "fp" in event.facts else faces_of(event), above)
            above = event
        if any("at" in each.facts for each in entry.events):
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_news_from(self, event: int) -> None:
        """The lines from this event on are `news`: they came of the last action or answer."""
        if (news := [label for label, _ in self.lines[bisect_left(self._numbers, event) :]]) != self.news:
            self.news = news
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._inks["band"]))
            painter.drawRoundedRect(self.rect(), 5, 5)
            if self.news:
                painter.setClipRect(0, 0, 3, self.height())
                painter.setBrush(QColor(self._inks["link"]))
                painter.drawRoundedRect(self.rect(), 5, 5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A line that names no place stands for the first that does."""
        placed = [line for line in self.lines if "at" in line[1].facts]
        if placed and event.button() == Qt.MouseButton.LeftButton:
            under = (
                each
                for label, each in placed
                if label.y() <= event.position().y() <= label.geometry().bottom()
            )
            self.chosen.emit(next(under, placed[0][1]))

    def _add(self, event: Event, faces: Faces, above: Event | None) -> None:
        harm, line, top = tells_of_harm(event), 2 * len(self.lines), Qt.AlignmentFlag.AlignTop
        result_style = f"color: {self._inks['bad']}" if harm else "font-weight: bold"
        rule_style = f"color: {self._inks['quiet']}; font-size: small"
        label = _rich_label(sentence(event, result_style, rule_style, harm, above))
        self.lines.append((label, event))
        self._grid.addWidget(label, line, 0, 1, 1 if faces else 2 if event.sum_lines else 3)
        if faces:
            self.dice.append(Dice(faces))
            self._grid.addWidget(self.dice[-1], line, 1, top | Qt.AlignmentFlag.AlignRight)
        if event.sum_lines:
            self._add_sum(event, line)

    def _add_sum(self, event: Event, line: int) -> None:
        rows = (
            row(escape(amount), escape(shown(why)), cite(Note(why, rule)))
            for amount, why, rule in event.sum_lines
        )
        style = f"<style>.rule, .mark {{ color: {self._inks['quiet']}; font-size: small }}</style>"
        lines = _rich_label(style + table(rows))
        self._grid.addWidget(lines, line + 1, 0, 1, 3)
        lines.hide()
        button = QToolButton(autoRaise=True)
        button.setCheckable(True)
        button.setText("Σ")
        button.setToolTip("Show the sum")
        button.setAccessibleName("Show the sum")
        button.setFixedSize(21, 21)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.toggled.connect(lines.setVisible)
        self.sum_buttons.append(button)
        self._grid.addWidget(button, line, 2, Qt.AlignmentFlag.AlignTop)


def _rich_label(html: str) -> QLabel:
    """One long word must not widen the panel."""
    label = QLabel(html, textFormat=Qt.TextFormat.RichText, wordWrap=True)
    label.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    return label
