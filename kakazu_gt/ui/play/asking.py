"""The questions that a game puts to the player."""

import re
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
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

from kakazu_gt.rules.play.editing import MOST_LETTERS
from kakazu_gt.rules.ruling import Note
from kakazu_gt.ui.widgets import explained, ok_and_cancel


class Cancelled(Exception):
    """The player has thought better of an action, which then leaves no trace."""


class DiceDialog(QDialog):
    """Enter rolls our dice, or takes the real ones that were typed."""

    def __init__(self, parent: QWidget, purpose: str, count: int) -> None:
        super().__init__(parent)
        self.setWindowTitle("Roll the dice" if count == 2 else "Roll a die")
        self._count = count
        hint = "the coloured die and then the white, as 43" if count == 2 else "1 to 6"
        self.typed = explained(
            QLineEdit(placeholderText=f"Or type real dice: {hint}", maxLength=5), "Real dice"
        )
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
        digits = re.sub(r"[\s,+]", "", self.typed.text())
        return tuple(map(int, digits)) if re.fullmatch(f"[1-6]{{{self._count}}}", digits) else None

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


def ask_to_reveal(parent: QWidget, where: str, another: bool) -> bool:
    """It cannot be cancelled, or the move would have scouted for nothing."""
    box = QMessageBox(
        QMessageBox.Icon.Information,
        "Defensive Fire",
        f"{'Another' if another else 'A'} hidden position can fire on {where}.",
        parent=parent,
    )
    box.setTextFormat(Qt.TextFormat.PlainText)
    reveal = box.addButton("&Reveal it", QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton("&Go on", QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is reveal


def ask_text(parent: QWidget, question: str, text: str = "") -> str:
    dialog = _question(parent, question)
    dialog.setTextValue(text)
    for line in dialog.findChildren(QLineEdit):
        line.setMaxLength(MOST_LETTERS)
    _run(dialog)
    return dialog.textValue().strip()


def ask_number(parent: QWidget, question: str, number: int) -> int:
    dialog = _question(parent, question)
    dialog.setIntRange(0, 99)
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
    chosen = menu.exec(pointer if window.contains(pointer) else window.center())
    menu.deleteLater()
    if chosen not in actions:
        raise Cancelled
    return actions.index(chosen)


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
