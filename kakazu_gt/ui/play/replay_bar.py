"""The prompt line during a replay, for stepping through a game from its start."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from kakazu_gt.ui.acting.dispatcher import Dispatcher
from kakazu_gt.ui.icons import icon
from kakazu_gt.ui.play.prompt_text import PromptText
from kakazu_gt.ui.session import ReplayStep

_STEPS = {
    ReplayStep.FIRST: ("Home", "page-first"),
    ReplayStep.BACK: ("PgUp", "chevron-left"),
    ReplayStep.FORWARD: ("PgDown", "chevron-right"),
    ReplayStep.LAST: ("End", "page-last"),
}


class ReplayBar(QWidget):
    """It gives no count of steps, which could tell of secret ones."""

    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._dispatcher, self._session = dispatcher, dispatcher.session
        self.words = PromptText()
        self.buttons: dict[str, QPushButton] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(4)
        self._row.addWidget(self.words, stretch=1)
        for step, (key, picture) in _STEPS.items():
            title = step.name.capitalize()
            button = self._add(title, QPushButton(icon(picture), ""), partial(self._step, step))
            button.setToolTip(f"{title} ({key})")
            button.setShortcut(key)
        self._add("Done", QPushButton("Done"), self._session.end_replay)

    def follow(self) -> None:
        """The bar shows only during a replay."""
        if self._session.replaying:
            behind, ahead = self._session.replay_labels
            self.words.say(f"Replay: {behind or 'the start of the game'}")
            for title, label in (("First", behind), ("Back", behind), ("Forward", ahead), ("Last", ahead)):
                self.buttons[title].setEnabled(bool(label))
        self.setVisible(self._session.replaying)

    def _add(self, title: str, button: QPushButton, run: Callable[[], None]) -> QPushButton:
        self.buttons[title] = button
        button.setAccessibleName(title)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.clicked.connect(lambda: run())
        self._row.addWidget(button)
        return button

    def _step(self, step: ReplayStep) -> None:
        with self._dispatcher.trying():
            self._session.step_replay(step)
