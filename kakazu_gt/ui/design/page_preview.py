"""The picture that is about to be exported, which can be zoomed and dragged."""

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QPalette, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea

from kakazu_gt.render.export import image_of_part
from kakazu_gt.render.page import Page
from kakazu_gt.ui.background import Job

_STEP, _MOST = 1.5, 8.0  # The most is in screen points to a point of the page.
_NOTCH = 120


class PagePreview(QAbstractScrollArea):
    """Only the part in view is painted, so that a poster costs no more than a card.

    It is painted in the background, and meanwhile the last painting is stretched to fit.
    """

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0  # At 1, the whole page is in view.
        self._page: Page | None = None
        self._painted: tuple[QRect, float, QImage] | None = None
        self._asked: tuple[Page, QRect, float] | None = None
        self._job = Job(self)
        self._grip = QPoint()
        self.viewport().setBackgroundRole(QPalette.ColorRole.Mid)  # The edge of the paper shows against it.
        self._bars = self.horizontalScrollBar(), self.verticalScrollBar()
        for bar in self._bars:
            bar.setSingleStep(40)

    def show_page(self, page: Page) -> None:
        if self._page and self._page.size != page.size:
            self._painted = None
        self._page = page
        self.zoom_by(1)

    def zoom_in(self) -> None:
        self.zoom_by(_STEP)

    def zoom_out(self) -> None:
        self.zoom_by(1 / _STEP)

    def fit(self) -> None:
        self.zoom_by(0)

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """The point `about` stays where it is, and is the middle unless given."""
        if not self._page:
            return
        about = QPointF(self.viewport().rect().center()) if about is None else about
        held = (about - QPointF(self._place(self._page).topLeft())) / self._scale(self._page)
        self.zoom = max(1, min(self.zoom * factor, _MOST * self.zoom / self._scale(self._page)))
        policy = (
            Qt.ScrollBarPolicy.ScrollBarAlwaysOn if self.zoom > 1 else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        )
        self.setHorizontalScrollBarPolicy(policy)
        self.setVerticalScrollBarPolicy(policy)
        room, size = self.viewport().size(), self._place(self._page).size()
        corner = held * self._scale(self._page) - about
        for bar, whole, seen, start in (
            (self._bars[0], size.width(), room.width(), corner.x()),
            (self._bars[1], size.height(), room.height(), corner.y()),
        ):
            bar.setRange(0, max(0, whole - seen))
            bar.setPageStep(seen)
            bar.setValue(round(start))
        self.viewport().setCursor(
            Qt.CursorShape.OpenHandCursor if self.zoom > 1 else Qt.CursorShape.ArrowCursor
        )
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._page:
            return
        place, scale = self._place(self._page), self._scale(self._page)
        seen = place & self.viewport().rect()
        if seen.isEmpty():
            return
        if self._asked != (asked := (self._page, seen.translated(-place.topLeft()), scale)):
            self._asked = asked
            self._paint_part(*asked)
        if self._painted:
            part, painted_at, image = self._painted
            with QPainter(self.viewport()) as painter:
                painter.setOpacity(1 if self.isEnabled() else 0.3)
                painter.translate(place.topLeft())
                painter.scale(scale / painted_at, scale / painted_at)
                painter.drawImage(part, image)

    def _paint_part(self, page: Page, part: QRect, scale: float) -> None:
        ratio = self.devicePixelRatioF()

        def paint(_: object) -> QImage:
            image = image_of_part(page, QRect(part.topLeft() * ratio, part.size() * ratio), scale * ratio)
            if page.layout.grey:
                image.convertTo(QImage.Format.Format_Grayscale8)
            return image

        def show(image: QImage) -> None:
            self._painted = part, scale, image
            self.viewport().update()

        self._job.start(paint, show)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(_STEP ** (event.angleDelta().y() / _NOTCH), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved, self._grip = event.position().toPoint() - self._grip, event.position().toPoint()
        for bar, distance in zip(self._bars, (moved.x(), moved.y()), strict=True):
            bar.setValue(bar.value() - distance)

    def _scale(self, page: Page) -> float:
        room = self.contentsRect()
        return self.zoom * min(room.width() / page.size.width(), room.height() / page.size.height())

    def _place(self, page: Page) -> QRect:
        """The page lies here in the viewport, centred where it is the smaller."""
        size = (page.size * self._scale(page)).toSize()
        spare = self.viewport().size() - size
        left = max(0, spare.width() // 2) - self._bars[0].value()
        top = max(0, spare.height() // 2) - self._bars[1].value()
        return QRect(QPoint(left, top), size)
