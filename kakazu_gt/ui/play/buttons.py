"""The buttons of Play's panel."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy

from kakazu_gt.ui.acting.option_menu import menu_text

_LIKELIEST = """
    QPushButton { background: #1f63b8; color: white; font-weight: bold; border: none; border-radius: 3px;
                  padding: 4px }
    QPushButton:hover { background: #2a74d0 }
"""


def button(text: str = "") -> QPushButton:
    """It leaves the keys with the map when it is clicked, and never widens the panel."""
    made = QPushButton(menu_text(text))
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return made


def show_as_likeliest(made: QPushButton, on: bool = True) -> None:
    look = _LIKELIEST if on else ""
    if made.styleSheet() != look:
        made.setStyleSheet(look)
