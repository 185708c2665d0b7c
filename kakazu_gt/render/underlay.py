"""The player's own board, laid over our terrain and under everything else."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTransform

from kakazu_gt.game.layout import Fit
from kakazu_gt.render import scene


class Underlay(NamedTuple):
    """`strength` is from 0, all ours, to 1."""

    image: QImage
    fit: Fit
    credit: str
    strength: float

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        across, down = scene.xy((1, 1))
        to_pixels = QTransform.fromScale(1 / across, 1 / down) * QTransform(*self.fit)
        to_scene, sound = to_pixels.inverted()
        part = to_pixels.mapRect(rect).toAlignedRect().adjusted(-2, -2, 2, 2) & self.image.rect()
        if sound and not part.isEmpty():
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(self.strength)
            painter.setTransform(to_scene, combine=True)
            painter.drawImage(part.topLeft(), self.image.copy(part))
            painter.restore()


def image_of(size: tuple[int, int], pixels: bytes) -> QImage:
    width, height = size
    image = QImage(pixels, width, height, 3 * width, QImage.Format.Format_RGB888)
    return image.convertToFormat(QImage.Format.Format_RGB32)
