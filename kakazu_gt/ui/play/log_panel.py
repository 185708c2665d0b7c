"""What is due now, and what has happened."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import zip_longest

from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit, QWidget

from kakazu_gt.game.events import Event, Log
from kakazu_gt.play.reminders import reminders
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.ui.panels.markup import Page, paragraph, tag
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.widgets import flush_rows

_NEWS = QColor(255, 201, 51, 70)
_MOST_BREACHES, _TALLEST = 20, 130


class LogPanel(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown = Log()
        self._written: list[int] = []  # the place in the log of each line
        self.due = Page("Due now")
        self.log = QTextEdit(readOnly=True, undoRedoEnabled=False, placeholderText="The log is empty.")
        self.log.setAccessibleName("Log")
        self.log.setFrameShape(QFrame.Shape.NoFrame)
        self.log.document().setDocumentMargin(6)
        rows = flush_rows(self, spacing=3)
        rows.addWidget(self.due)
        rows.addWidget(self.log, stretch=1)
        self.due.document().documentLayout().documentSizeChanged.connect(
            lambda size: self.due.setFixedHeight(min(_TALLEST, int(size.height()) + 1))
        )
        scroll = self.log.verticalScrollBar()
        scroll.rangeChanged.connect(lambda _, most: scroll.setValue(most))
        session.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        view = self._session.view
        breaches = [] if view.turn else problems(view)[:_MOST_BREACHES]
        due = "".join(paragraph(each.note) for each in reminders(view))
        faults = "".join(
            paragraph(Note(f"{each.hex}: {each.message}", each.rule), "bad") for each in breaches
        )
        self.due.write(tag("b", "Against the setup rules" if faults else "Due now") + faults + due)
        self.due.setVisible(bool(faults or due))
        self._follow(view.log)
        self._light(sum(not each.heading for each in self._session.news))

    def _follow(self, log: Log) -> None:
        """Only the events that differ from those shown are read, so a long log is no slower."""
        mine, theirs = self._shown.first(len(log)), log.first(len(self._shown))
        while len(mine) and mine is not theirs:
            mine, theirs = mine.first(len(mine) - 1), theirs.first(len(theirs) - 1)
        start = max(0, len(mine) - 1)  # Whether a heading is shown depends on what follows it.
        events = log.since(start)
        # A phase in which nothing happened needs no heading.
        lines = {
            number: each
            for number, (each, after) in enumerate(zip_longest(events, events[1:]), start)
            if not (after and each.heading and after.heading)
        }
        same = bisect_left(self._written, start)
        self._write(same, lines.values())
        self._written[same:], self._shown = lines, log

    def _write(self, same: int, lines: Iterable[Event]) -> None:
        """These lines, a block for each, take the place of all but the first `same`."""
        cursor = self._from_line(same)
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        for number, entry in enumerate(lines, same):
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin(8 if entry.heading else 3)
            letters.setFontWeight(QFont.Weight.Bold if entry.heading else QFont.Weight.Normal)
            if number:
                cursor.insertBlock(block)
            cursor.insertText(" ".join(entry.text.split()), letters)
        cursor.endEditBlock()
        self.log.setTextCursor(cursor)

    def _light(self, lines: int) -> None:
        selection = QTextEdit.ExtraSelection()
        selection.cursor = self._from_line(len(self._written) - lines)
        selection.format.setBackground(_NEWS)
        self.log.setExtraSelections([selection] if lines else [])

    def _from_line(self, number: int) -> QTextCursor:
        """It selects from the end of the line before."""
        cursor = QTextCursor(self.log.document().findBlockByNumber(max(0, number - 1)))
        if number:
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        return cursor
