"""The map's mouse, trackpad and keyboard."""

from enum import StrEnum

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QNativeGestureEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from kakazu_gt.board import Board
from kakazu_gt.hexgrid import Hex
from kakazu_gt.ui.view.canvas import Canvas

ZOOM_STEP = 1.25
_NOTCH = 120  # a wheel's click, in Qt's eighths of a degree

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
}


class Scrolling(StrEnum):
    GUESS = "Trackpad pans, wheel zooms"
    PANS = "Always pans"
    ZOOMS = "Always zooms"


class MapView(Canvas):
    """A click or an arrow key is `chosen`; a right click, Shift+click or Enter is `traced`."""

    chosen = Signal(object)
    traced = Signal(object)
    pointed = Signal(object)

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName("Map")
        self.scrolling = Scrolling.GUESS
        self.tracing = False
        self._held: QPointF | None = None
        self._dragging = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None:
            self.pointed.emit(self.hex_at(event.position()))
            return
        moved = event.position() - self._held
        if self._dragging or moved.manhattanLength() >= QApplication.startDragDistance():
            self._held, self._dragging = event.position(), True
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.pan(moved)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.unsetCursor()
        hex = self.hex_at(event.position())
        if self._dragging or not hex or event.button() == Qt.MouseButton.MiddleButton:
            return
        shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        traces = self.tracing or shift or event.button() == Qt.MouseButton.RightButton
        self.pointed.emit(hex)
        (self.traced if traces else self.chosen).emit(hex)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        trackpad = not event.pixelDelta().isNull() or event.phase() != Qt.ScrollPhase.NoScrollPhase
        pans = trackpad if self.scrolling is Scrolling.GUESS else self.scrolling is Scrolling.PANS
        if pans and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(
                QPointF(event.angleDelta()) / 2
                if event.pixelDelta().isNull()
                else QPointF(event.pixelDelta())
            )
        else:
            self.zoom(
                ZOOM_STEP ** ((event.angleDelta().y() or event.pixelDelta().y()) / _NOTCH), event.position()
            )
        self.pointed.emit(self.hex_at(event.position()))

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        marks = self.marks
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and marks.pointed:
            self.traced.emit(marks.pointed)
        elif event.key() not in _ARROWS:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(QPointF(*_ARROWS[event.key()]) * -120)
        elif self.tracing or event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.pointed.emit(self._stepped(marks.pointed or marks.selected, event.key()))
        else:
            self.pointed.emit(None)
            self.chosen.emit(self._stepped(marks.selected, event.key()))

    def _stepped(self, hex: Hex | None, key: int) -> Hex:
        """The next hex that way, keeping to the row; with no hex yet, the one in the middle of the view."""
        grid = self.picture.board.grid
        if hex is None:
            return self.hex_at(QPointF(self.rect().center())) or next(iter(grid))
        across, down = _ARROWS[key]
        wanted = Hex(hex.column + across, hex.row + down)
        beside = [other for other in hex.neighbours() if across and other.column == wanted.column]
        hex = next((each for each in [wanted, *beside] if each in grid), hex)
        self.bring_into_view(hex)
        return hex
