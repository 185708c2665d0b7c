"""Small drawings that are repeated all over the map."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter

from kakazu_gt.render.pens import scale_of

_SMALL = 64  # pixels from a stamp's middle to its edge


def stamp(
    painter: QPainter,
    points: Iterable[QPointF],
    draw: Callable[..., None],
    what: tuple[Hashable, ...],
    radius: float,
) -> None:
    """`draw(painter, *what)` is called about each point. On pixels, it is drawn once and copied."""
    to_device, ratio = painter.worldTransform(), painter.device().devicePixelRatioF()
    painter.save()
    if painter.paintEngine().type() == QPaintEngine.Type.Raster:
        scale = scale_of(painter)
        kept = _small if radius * scale * ratio <= _SMALL else _large
        image = kept(draw, what, radius, scale, ratio)
        half = image.width() // 2
        painter.resetTransform()
        for point in points:
            at = to_device.map(point) * ratio
            painter.drawImage(QPointF(round(at.x()) - half, round(at.y()) - half) / ratio, image)
    else:
        for point in points:
            painter.setWorldTransform(to_device)
            painter.translate(point)
            draw(painter, *what)
    painter.restore()


def _drawn(
    draw: Callable[..., None], what: tuple[Hashable, ...], radius: float, scale: float, ratio: float
) -> QImage:
    half = ceil(radius * scale * ratio)
    image = QImage(2 * half, 2 * half, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(half / ratio, half / ratio)
        painter.scale(scale, scale)
        draw(painter, *what)
    return image


# Close up, one stamp is megabytes, but few are in view.
_small, _large = lru_cache(maxsize=400)(_drawn), lru_cache(maxsize=40)(_drawn)
