"""A strip above the map, for news that can wait for an answer."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton


class Notice(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.text = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.buttons: dict[str, QPushButton] = {}
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(10, 4, 6, 4)
        self._row.addWidget(self.text, stretch=1)
        self.setStyleSheet("Notice { background: #ffe9a8 } QLabel { color: black }")
        self.hide()

    def say(self, text: str, answers: Mapping[str, Callable[[], None]]) -> None:
        self.text.setText(text)
        for button in self.buttons.values():
            button.hide()
            button.deleteLater()
        self.buttons = {title: QPushButton(title) for title in answers}
        for title, button in self.buttons.items():
            button.clicked.connect(self.hide)
            button.clicked.connect(lambda _=False, title=title: answers[title]())
            self._row.addWidget(button)
        self.show()
