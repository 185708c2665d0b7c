"""The strip above the map for stepping through a game from its start."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QSizePolicy

from kakazu_gt.ui.play.dispatcher import Dispatcher
from kakazu_gt.ui.session import ReplayStep


class ReplayBar(QFrame):
    """It shows during a replay. It gives no count of steps, which could tell of secret ones."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._dispatcher, self._session = dispatcher, dispatcher.session
        self.words = ""
        self.text = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.buttons: dict[str, QPushButton] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(10, 4, 6, 4)
        self._row.addWidget(self.text, stretch=1)
        for step, key in zip(ReplayStep, ("Home", "PgUp", "PgDown", "End"), strict=True):
            self._add(step.name.capitalize(), key, partial(self._step, step))
        self._add("Done", "", self._session.end_replay)
        self._session.changed.connect(self._follow)
        self.hide()

    def switch(self) -> None:
        """This begins a replay, or ends the one that is showing."""
        with self._dispatcher.trying():
            if self._session.replaying:
                self._session.end_replay()
            else:
                self._session.begin_replay()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_words()

    def _fit_words(self) -> None:
        """Wrapping them would move the map at each step. The log has the whole sentence."""
        metrics = self.text.fontMetrics()
        self.text.setText(metrics.elidedText(self.words, Qt.TextElideMode.ElideRight, self.text.width()))

    def _add(self, title: str, key: str, run: Callable[[], None]) -> None:
        button = self.buttons[title] = QPushButton(title)
        button.setToolTip(key)
        button.setShortcut(key)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: run())
        self._row.addWidget(button)

    def _step(self, step: ReplayStep) -> None:
        with self._dispatcher.trying():
            self._session.step_replay(step)

    def _follow(self) -> None:
        if self._session.replaying:
            behind, ahead = self._session.replay_labels
            self.setStyleSheet("ReplayBar { background: #dcefd2 } QLabel { color: black }")
            self.words = f"Replay: {' '.join(behind.split()) if behind else 'the start of the game'}"
            self._fit_words()
            for title, label in (("First", behind), ("Back", behind), ("Forward", ahead), ("Last", ahead)):
                self.buttons[title].setEnabled(bool(label))
        self.setVisible(self._session.replaying)
