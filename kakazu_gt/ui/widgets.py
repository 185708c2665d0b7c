"""Small helpers for building widgets."""

from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QListWidget, QWidget

from kakazu_gt.ui.panels.samples import SAMPLE

W = TypeVar("W", bound=QWidget)


def explained(widget: W, name: str, tip: str = "") -> W:
    """Give a widget its name for screen readers, and its tooltip."""
    widget.setAccessibleName(name)
    widget.setToolTip(tip)
    return widget


class PanelList(QListWidget):
    """A frameless list whose entries may carry samples."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setIconSize(SAMPLE)
        self.setSpacing(1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
