"""The strip above the map that shows what the game is waiting for."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QPushButton, QWidget

from kakazu_gt.game.decisions import Decision
from kakazu_gt.play.decisions import Answer
from kakazu_gt.ui.play.dispatcher import Dispatcher
from kakazu_gt.ui.play.prompts import DiceField

_ACROSS = 5  # buttons in a row


class DecisionStrip(QFrame):
    """Enter gives any dice that are typed, or else the first choice, from the strip or from the map."""

    def __init__(self, dispatcher: Dispatcher, map_view: QWidget) -> None:
        super().__init__()
        self._dispatcher, self._map_view = dispatcher, map_view
        self.prompt = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.dice = DiceField(2)
        self.dice.setFixedWidth(self.fontMetrics().horizontalAdvance(self.dice.placeholderText()) + 16)
        self.buttons: dict[str, QPushButton] = {}
        self._choices = QGridLayout()
        row = QHBoxLayout(self)
        row.setContentsMargins(10, 4, 6, 4)
        row.addWidget(self.prompt, stretch=1)
        row.addWidget(self.dice)
        row.addLayout(self._choices)
        self._enter = QShortcut(map_view)
        self._enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        self._enter.setKeys([QKeySequence("Return"), QKeySequence("Enter")])
        self._enter.activated.connect(self._answer_by_default)
        self.dice.returnPressed.connect(self._answer_by_default)
        self.dice.textChanged.connect(self._name_the_roll_button)
        dispatcher.session.changed.connect(self._follow)
        self._follow()

    @property
    def _decision(self) -> Decision | None:
        return self._dispatcher.session.view.pending

    def _follow(self) -> None:
        decision = self._decision
        if self.isAncestorOf(self.window().focusWidget() or self._map_view):
            self._map_view.setFocus()
        for button in self.buttons.values():
            button.hide()
            button.deleteLater()
        self.buttons = {}
        self._enter.setEnabled(decision is not None)
        if decision:
            self._ask(decision)
        else:
            self.hide()

    def _ask(self, decision: Decision) -> None:
        self.setStyleSheet("DecisionStrip { background: #cfe4ff } QLabel { color: black }")
        elsewhere = "" if decision.choices else " It is made in that side's view."
        self.prompt.setText(f"{decision.prompt}.{elsewhere}")
        self.dice.expect(decision.dice)
        self.dice.setVisible(bool(decision.dice))
        for number, (id, text) in enumerate(decision.choices):
            button = self.buttons[id] = QPushButton(text.replace("&", "&&"), autoDefault=True)
            button.setDefault(id == decision.default)
            button.clicked.connect(partial(self._answer, id))
            self._choices.addWidget(button, *divmod(number, _ACROSS))
            button.show()
        self.show()
        if decision.default:
            (self.dice if decision.dice else self.buttons[decision.default]).setFocus()

    def _name_the_roll_button(self, typed: str) -> None:
        decision = self._decision
        if decision and decision.default in self.buttons:
            self.buttons[decision.default].setText("Use mine" if typed.strip() else decision.choices[0].text)

    def _answer_by_default(self) -> None:
        if self._decision and self._decision.default:
            self._answer(self._decision.default)

    def _answer(self, choice: str, _checked: bool = False) -> None:
        self._dispatcher.act(Answer(self.dice.text().strip() or choice))
