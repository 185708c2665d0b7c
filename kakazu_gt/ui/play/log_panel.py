"""What is due now, and what has happened."""

from itertools import zip_longest

from PySide6.QtGui import QColor, QFont, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QTextEdit, QWidget

from kakazu_gt.game.events import Event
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
        self._written: tuple[Event, ...] = ()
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
        # A phase in which nothing happened needs no heading.
        events = list(view.log)
        lines = tuple(
            each
            for each, after in zip_longest(events, events[1:])
            if not (after and each.heading and after.heading)
        )
        self._write(lines)
        self._light(sum(not each.heading for each in self._session.news))

    def _write(self, log: tuple[Event, ...]) -> None:
        """A block for each line. Only those that differ are written again."""
        pairs = zip(log, self._written, strict=False)
        same = next(
            (n for n, (new, old) in enumerate(pairs) if new != old), min(len(log), len(self._written))
        )
        cursor = self._from_line(same)
        cursor.beginEditBlock()
        cursor.removeSelectedText()
        for number, entry in enumerate(log[same:], same):
            block, letters = QTextBlockFormat(), QTextCharFormat()
            block.setTopMargin(8 if entry.heading else 3)
            letters.setFontWeight(QFont.Weight.Bold if entry.heading else QFont.Weight.Normal)
            if number:
                cursor.insertBlock(block)
            cursor.insertText(" ".join(entry.text.split()), letters)
        cursor.endEditBlock()
        self._written = log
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
