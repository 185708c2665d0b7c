"""Small painted samples, for legends and lists of counters."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from kakazu_gt.overlays.faces import Face
from kakazu_gt.render.faces import SIDE, paint_face, tags_of
from kakazu_gt.ui.widgets import SAMPLE

_SHARPNESS = 2


def sample(paint: Callable[[QPainter, QRectF], None], size: QSize = SAMPLE) -> QIcon:
    pixmap = QPixmap(size * _SHARPNESS)
    pixmap.setDevicePixelRatio(_SHARPNESS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint(painter, QRectF(0, 0, size.width(), size.height()))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or Qt would tint it.
    return icon


@lru_cache(maxsize=100)  # An icon is about 50 kB.
def face_icon(face: Face, side: int) -> QIcon:
    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.center())
        if tags_of(face):
            painter.translate(0, -side / 14)  # Its tags hang below it.
        paint_face(painter, face, side / SIDE / 1.26)

    return sample(paint, QSize(side, side))
