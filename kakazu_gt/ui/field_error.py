"""What is wrong with a field's value, said beside the field."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QWidget

from kakazu_gt.errors import BadInput
from kakazu_gt.ui.hex_names import shown

# It has its own ground, so it reads the same in light and dark, and over the map.
_LOOK = "background: #fde7e5; color: #8c1111; border: 1px solid #d9534f; border-radius: 4px; padding: 4px"
_WIDEST = 320


class FieldError(QLabel):
    """It goes in a form's layout under its field. Where there is no room, it can `hang_under` the field."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setAccessibleName("Error")
        self.setStyleSheet(f"FieldError {{ {_LOOK} }}")
        self.hide()

    def say(self, trouble: str) -> None:
        """With no trouble to tell of, it hides."""
        self.setText(shown(trouble))
        self.setVisible(bool(trouble))

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Bad input in the block is told of here, and good input clears what was told."""
        try:
            yield
        except BadInput as error:
            self.say(str(error))
        else:
            self.say("")

    def hang_under(self, field: QWidget, trouble: str) -> None:
        window = field.window()
        self.setParent(window)
        self.say(trouble)
        corner = field.mapTo(window, QPoint(0, field.height() + 2))
        width = min(_WIDEST, self.fontMetrics().horizontalAdvance(trouble) + 24)
        self.setGeometry(
            min(corner.x(), window.width() - width), corner.y(), width, self.heightForWidth(width)
        )
        self.raise_()
