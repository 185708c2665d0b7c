"""Message boxes, and asking where to save."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from kakazu_gt import __version__
from kakazu_gt.board import Board
from kakazu_gt.ui.panels.markup import tag

_ABOUT = (
    "An unofficial play aid for Advanced Squad Leader. You need the game, its rules and its maps to play.",
    "Kakazu Ridge is by Don Petros. Both maps come from VASL's public boards; the drawing is our own.",
    "It is built on Qt for Python, Shapely, Pillow and PyYAML.",
)


def complain(parent: QWidget, *paragraphs: str) -> None:
    box = _box(parent, "".join(tag("p", each) for each in paragraphs))
    box.setIcon(QMessageBox.Icon.Warning)
    box.open()


def show_about(parent: QWidget, board: Board) -> None:
    paragraphs = (*_ABOUT, f"The map shown is {board.name}. {board.credit}")
    box = _box(parent, tag("h3", f"kakazu-gt {__version__}") + "".join(tag("p", each) for each in paragraphs))
    box.setIconPixmap(parent.windowIcon().pixmap(64))
    box.open()


def save_dialog(parent: QWidget, title: str, kinds: str, suffix: str, folder: str = "") -> QFileDialog:
    dialog = QFileDialog(parent, title, folder, kinds, defaultSuffix=suffix)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    return dialog


def _box(parent: QWidget, html: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "kakazu-gt", html, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.RichText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
