"""The strip that shows long work, and lets it be cancelled."""

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QProgressBar, QPushButton, QWidget

from kakazu_gt.ui.background import Job

_AFTER_MS, _TICK_MS = 250, 80  # Quick work shows no strip.
_ABOVE_THE_FOOT, _BAR = 56, 140
_LOOK = (
    "ProgressStrip { background: palette(base); border: 2px solid palette(highlight); border-radius: 8px }"
)


class ProgressStrip(QFrame):
    """It floats near the foot of the widget that it is `over`, so that nothing moves to make room for it."""

    cancelled = Signal()

    def __init__(self, over: QWidget, words: str = "") -> None:
        super().__init__(over)
        self._over = over
        self.job = Job(self)
        self.words = QLabel(words, textFormat=Qt.TextFormat.PlainText)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedHeight(12)
        self.bar.setAccessibleName("Progress")
        self.button = QPushButton("Cancel", autoDefault=False)
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 8, 10, 8)
        row.setSpacing(12)
        for part in (self.words, self.bar, self.button):
            row.addWidget(part)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_progress)
        self.button.clicked.connect(self.cancel)
        self.job.changed.connect(self._follow)
        self.hide()

    def cancel(self) -> bool:
        """This says whether there was any work to cancel."""
        if busy := self.job.busy:
            self.job.cancel()
            self.cancelled.emit()
        return busy

    def _follow(self) -> None:
        if not self.job.busy:
            self._timer.stop()
            self.hide()
        elif not self._timer.isActive():
            self._timer.start(_AFTER_MS)

    def _show_progress(self) -> None:
        share, room = self.job.share, self._over.rect()
        self.bar.setMaximum(100 if share else 0)
        self.bar.setValue(round(100 * (share or 0)))
        if not self.styleSheet():
            self.setStyleSheet(_LOOK)
        self.bar.setFixedWidth(min(_BAR, room.width() // 5))
        self.adjustSize()
        self.move(QPoint((room.width() - self.width()) // 2, room.height() - self.height() - _ABOVE_THE_FOOT))
        self.show()
        self.raise_()
        self._timer.start(_TICK_MS)
