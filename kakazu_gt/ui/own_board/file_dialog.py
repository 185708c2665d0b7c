"""Choosing the file of the player's own board."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QGridLayout, QLabel, QLineEdit, QPushButton, QWidget

from kakazu_gt.board import Board
from kakazu_gt.files.board_art import Art, read_art
from kakazu_gt.ui.field_error import FieldError
from kakazu_gt.ui.widgets import explained, ok_and_cancel

_WANTED = "A VASL board archive, or a scan"


class BoardFileDialog(QDialog):
    """The dialog stays open until the file that it names can be read as `art`."""

    def __init__(self, parent: QWidget, board: Board, path: Path) -> None:
        super().__init__(parent)
        self.setWindowTitle("Your own board")
        self._board = board
        self.art: Art | None = None
        self.file = explained(QLineEdit(str(path)), _WANTED)
        self.file.setMinimumWidth(380)
        self.error = FieldError()
        browse = QPushButton("&Browse…", autoDefault=False)
        cells = QGridLayout(self)
        cells.addWidget(QLabel(_WANTED), 0, 0)
        cells.addWidget(self.file, 1, 0)
        cells.addWidget(browse, 1, 1)
        cells.addWidget(self.error, 2, 0, 1, 2)
        cells.addWidget(ok_and_cancel(self), 3, 0, 1, 2)
        browse.clicked.connect(self._browse)

    @property
    def path(self) -> Path:
        return Path(self.file.text())

    def read(self) -> bool:
        with self.error.catching():
            self.art = read_art(self.path, self._board)
        return self.art is not None

    def accept(self) -> None:
        if self.read():
            super().accept()

    def _browse(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, _WANTED, self.file.text())
        if name:
            self.file.setText(name)
            self.accept()
