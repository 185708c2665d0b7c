"""The questions that are put to the player before an action is sent."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QCursor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from kakazu_gt import BadInput
from kakazu_gt.game.situation import MOST_LETTERS
from kakazu_gt.play.counter_edits import MOST_VALUE
from kakazu_gt.play.decisions import faces_typed
from kakazu_gt.rules.ruling import Note
from kakazu_gt.ui.widgets import ok_and_cancel


class Cancelled(Exception):
    """The player has thought better of an action, which then leaves no trace."""


class DiceField(QLineEdit):
    """This takes the faces of real dice. It leaves the Undo key to the game."""

    def __init__(self, count: int) -> None:
        super().__init__(maxLength=5)
        self.setAccessibleName("Real dice")
        self.expect(count)

    def expect(self, count: int) -> None:
        hint = "the coloured die first, as 43" if count == 2 else "1 to 6"
        self.setPlaceholderText(f"Real dice: {hint}")
        self.clear()

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            return False
        return super().event(event)


class DiceDialog(QDialog):
    """Enter rolls our dice, or takes the real ones that were typed."""

    def __init__(self, parent: QWidget, purpose: str, count: int) -> None:
        super().__init__(parent)
        self.setWindowTitle("Roll the dice" if count == 2 else "Roll a die")
        self._count = count
        self.typed = DiceField(count)
        buttons = ok_and_cancel(self)
        self._roll = buttons.button(QDialogButtonBox.StandardButton.Ok)
        rows = QVBoxLayout(self)
        rows.addWidget(QLabel(purpose + ".", textFormat=Qt.TextFormat.PlainText, wordWrap=True))
        rows.addWidget(self.typed)
        rows.addWidget(buttons)
        self.setMinimumWidth(420)
        self.typed.textChanged.connect(self._check)
        self._check()

    @property
    def faces(self) -> tuple[int, ...] | None:
        try:
            faces = faces_typed(self.typed.text())
        except BadInput:
            return None
        return faces if len(faces) == self._count else None

    def _check(self) -> None:
        typing = bool(self.typed.text().strip())
        self._roll.setText("Use mine" if typing else "Roll")
        self._roll.setEnabled(not typing or self.faces is not None)


def ask_dice(parent: QWidget, purpose: str, count: int) -> tuple[int, ...] | None:
    dialog = DiceDialog(parent, purpose, count)
    _run(dialog)
    return dialog.faces


def ask_to_overrule(parent: QWidget, refusal: Note) -> None:
    ask_to_go_on(parent, f"{refusal}.", "&Overrule", "You can overrule the referee. The log will say so.")


def ask_to_go_on(parent: QWidget, warning: str, verb: str, more: str = "") -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, "kakazu-gt", warning, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(more)
    go = box.addButton(verb, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.exec()
    box.deleteLater()
    if box.clickedButton() is not go:
        raise Cancelled


def ask_text(parent: QWidget, question: str, text: str = "") -> str:
    dialog = _question(parent, question)
    dialog.setTextValue(text)
    for line in dialog.findChildren(QLineEdit):
        line.setMaxLength(MOST_LETTERS)
    _run(dialog)
    return dialog.textValue().strip()


def ask_number(parent: QWidget, question: str, number: int) -> int:
    dialog = _question(parent, question)
    dialog.setIntRange(0, MOST_VALUE)
    dialog.setIntValue(number)
    _run(dialog)
    return dialog.intValue()


def ask_which(parent: QWidget, question: str, choices: Sequence[str], even_one: bool = False) -> int:
    """With only one choice, it does not usually ask."""
    if len(choices) == 1 and not even_one:
        return 0
    menu = QMenu(parent)
    menu.addAction(question).setEnabled(False)
    actions = [menu.addAction(" ".join(each.split()).replace("&", "&&")) for each in choices]
    menu.setActiveAction(actions[0])
    pointer, window = QCursor.pos(), parent.geometry()
    # After a stray release of the mouse button, `exec` gives the lit entry even if Esc is pressed.
    chosen: list[QAction] = []
    menu.triggered.connect(chosen.append)
    menu.exec(pointer if window.contains(pointer) else window.center())
    menu.deleteLater()
    if not chosen:
        raise Cancelled
    return actions.index(chosen[0])


def _question(parent: QWidget, question: str) -> QInputDialog:
    dialog = QInputDialog(parent)
    dialog.setWindowTitle("kakazu-gt")
    dialog.setLabelText(question)
    return dialog


def _run(dialog: QDialog) -> None:
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        raise Cancelled
