"""Small painted samples, for legends."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

SAMPLE = QSize(28, 20)
_SHARPNESS = 2


def sample(paint: Callable[[QPainter, QRectF], None]) -> QIcon:
    pixmap = QPixmap(SAMPLE * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint(painter, QRectF(0, 0, SAMPLE.width(), SAMPLE.height()))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or Qt would tint it.
    return icon
