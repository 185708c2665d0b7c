"""Which part of the scene the view shows."""

from dataclasses import dataclass, field, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

MAX_SCALE = 6.0


@dataclass(frozen=True)
class Camera:
    """A scene point is shown at `origin + point * scale`."""

    scale: float = 1.0
    origin: QPointF = field(default_factory=QPointF)

    @classmethod
    def framing(cls, rect: QRectF, window: QRectF, most: float = MAX_SCALE) -> "Camera":
        scale = max(0.005, min(window.width() / rect.width(), window.height() / rect.height(), most))
        return cls(scale, window.center() - rect.center() * scale)

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self.origin.x(), self.origin.y())

    def to_scene(self, point: QPointF) -> QPointF:
        return (point - self.origin) / self.scale

    def to_view(self, point: QPointF) -> QPointF:
        return self.origin + point * self.scale

    def sees(self, size: QSizeF) -> QRectF:
        return QRectF(self.to_scene(QPointF()), size / self.scale)

    def panned(self, by: QPointF) -> "Camera":
        return replace(self, origin=self.origin + by)

    def zoomed(self, scale: float, about: QPointF) -> "Camera":
        """The scene point at `about` stays put."""
        return Camera(scale, about - self.to_scene(about) * scale)

    def holding(self, bounds: QRectF, size: QSizeF) -> "Camera":
        """The camera moves just enough that the map cannot be lost off the view's edge."""
        keep = min(size.width(), size.height(), bounds.height() * self.scale, bounds.width() * self.scale) / 4
        shown = self.transform.mapRect(bounds)
        across = max(0, keep - shown.right()) + min(0, size.width() - keep - shown.left())
        down = max(0, keep - shown.bottom()) + min(0, size.height() - keep - shown.top())
        return self.panned(QPointF(across, down))

    def filling(self, bounds: QRectF, size: QSizeF) -> "Camera":
        """The camera moves to show as little as it can of what lies beyond the map's edge."""

        def slide(low: float, high: float, room: float) -> float:
            return (room - low - high) / 2 if high - low < room else min(0, -low) + max(0, room - high)

        shown = self.transform.mapRect(bounds)
        return self.panned(
            QPointF(
                slide(shown.left(), shown.right(), size.width()),
                slide(shown.top(), shown.bottom(), size.height()),
            )
        )
