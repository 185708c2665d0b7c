"""Small drawings that are repeated all over the map."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from math import ceil
from threading import Lock
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter

from kakazu_gt.render.pens import scale_of

_MOST_BYTES = 8_000_000  # Close up, one stamp is megabytes, but few are in view.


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
        image = _kept.image(draw, what, radius, scale, ratio)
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


class _Kept:
    """The stamps last used are kept, for the window's thread and the worker's alike."""

    def __init__(self) -> None:
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()
        self._bytes, self._lock = 0, Lock()

    def image(self, *how: Any) -> QImage:
        with self._lock:
            if (image := self._images.get(how)) is not None:
                self._images.move_to_end(how)
                return image
        image = _drawn(*how)
        with self._lock:
            if self._images.setdefault(how, image) is image:
                self._bytes += image.sizeInBytes()
            while self._bytes > _MOST_BYTES:
                self._bytes -= self._images.popitem(last=False)[1].sizeInBytes()
        return image


_kept = _Kept()
