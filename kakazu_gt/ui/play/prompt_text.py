"""The words of the prompt line."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from kakazu_gt.ui.hex_names import shown


class PromptText(QLabel):
    """The words take two lines at most, so that the map never moves. The tooltip has them all."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, words: str) -> None:
        self.setText(" ".join(shown(words).split()))
        self.setToolTip(f"<p>{escape(self.text())}</p>")

    def minimumSizeHint(self) -> QSize:
        return QSize()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, words = self.fontMetrics(), self.text().split()
        count = len(words)
        while count > 1 and metrics.horizontalAdvance(" ".join(words[:count])) > self.width():
            count -= 1
        lines = (" ".join(each) for each in (words[:count], words[count:]) if each)
        fitted = "\n".join(
            metrics.elidedText(each, Qt.TextElideMode.ElideRight, self.width()) for each in lines
        )
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, fitted)
