"""Message boxes."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from kakazu_gt import __version__
from kakazu_gt.board import Board
from kakazu_gt.ui.panels.markup import tag

_CONTROLS = (
    ("Click, or arrow keys", "Put the unit in a hex"),
    ("Point, or Shift+arrows", "Show the way to a hex"),
    ("Right-click, Shift+click or Enter", "Keep the path, or add a hex to it"),
    ("W; S", "Another way for the path's last step; safest routes, or cheapest"),
    ("F10", "Line of sight: click the viewer, point at the target, right-click to pin"),
    ("Backspace; Esc", "Take back; clear"),
    ("Q, E", "Face a vehicle left or right"),
    ("In a game: drag; M; F", "Move a stack; move it along the kept path; fan it out"),
    ("In a game: N; F1, F2; F5 to F7", "Next phase; dice; American, Japanese or umpire view"),
    ("Drag, two fingers or Ctrl+arrows", "Pan"),
    ("Wheel, pinch or Ctrl+scroll", "Zoom at the pointer"),
    ("* and ° after a rule number", "Unconfirmed, or from a secondary source: hover to read why"),
)


def complain(parent: QWidget, message: str) -> None:
    _open(parent, QMessageBox.Icon.Warning, tag("p", message))


def show_help(parent: QWidget) -> None:
    rows = "".join(f"<tr><td>{tag('b', how)}</td><td>{escape(what)}</td></tr>" for how, what in _CONTROLS)
    _open(parent, QMessageBox.Icon.NoIcon, f'<table cellpadding="4">{rows}</table>')


def show_about(parent: QWidget, board: Board) -> None:
    unofficial = "An unofficial play aid for Advanced Squad Leader. You need the game to play."
    text = (
        tag("h3", f"kakazu-gt {__version__}")
        + tag("p", unofficial)
        + tag("p", f"{board.name}. {board.credit}")
    )
    _open(parent, QMessageBox.Icon.NoIcon, text)


def _open(parent: QWidget, icon: QMessageBox.Icon, html: str) -> None:
    box = QMessageBox(icon, "kakazu-gt", html, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.RichText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
