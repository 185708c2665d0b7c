"""Aligning an image that we do not know, by two of its hexes."""

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPixmap, QShowEvent, QWheelEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGraphicsScene,
    QGraphicsView,
    QGridLayout,
    QLabel,
    QLineEdit,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from kakazu_gt.files.board_art import fitted
from kakazu_gt.game.layout import Fit
from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.render.caves import SITE
from kakazu_gt.render.pens import pen
from kakazu_gt.ui.field_error import FieldError
from kakazu_gt.ui.view.map_view import ZOOM_STEP
from kakazu_gt.ui.widgets import explained, ok_and_cancel

_HOW = "Click the centre dot of each of two hexes that lie far apart. The wheel zooms, and a drag pans."
_PROPOSED = (
    "The board's own data placed the pink dots. If each is on its hex's centre dot, press OK. "
    "If not, click the centre dots of the two hexes named below."
)


class AlignDialog(QDialog):
    def __init__(self, parent: QWidget, image: QImage, grid: Grid, upright: bool) -> None:
        super().__init__(parent)
        self.setWindowTitle("Align your board")
        self.fit: Fit | None = None
        self._proposed: Fit | None = None
        self._grid, self._upright = grid, upright
        self.picture = _Picture(image)
        span = min(len(grid.columns), len(grid.rows))
        corners = [Hex(grid.columns[n], grid.rows[n]) for n in (min(2, span - 1), -min(3, span))]
        self.names = [explained(QLineEdit(str(each), maxLength=8), "The hex's name") for each in corners]
        self.turns = [QRadioButton("First hex"), QRadioButton("Second hex")]
        self.turns[0].setChecked(True)
        self.errors = [FieldError(), FieldError()]
        self._points: dict[int, complex] = {}
        self._status = QLabel(_HOW, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        buttons = ok_and_cancel(self)
        self._ok = buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._ok.setEnabled(False)
        cells, rows = QGridLayout(), QVBoxLayout(self)
        for column, widget in enumerate(
            (self.turns[0], self.names[0], self.turns[1], self.names[1], buttons)
        ):
            cells.addWidget(widget, 0, column)
        for column, error in zip((1, 3), self.errors, strict=True):
            cells.addWidget(error, 1, column, Qt.AlignmentFlag.AlignTop)
            cells.setColumnStretch(column, 1)
        rows.addWidget(self._status)
        rows.addWidget(self.picture, stretch=1)
        rows.addLayout(cells)
        self.resize(parent.size() * 0.85)
        self.picture.clicked.connect(self.mark)
        for name in self.names:
            name.textChanged.connect(self._work_out)

    def propose(self, fit: Fit) -> None:
        """A proposed fit stands until the player clicks a hex."""
        self._proposed = fit
        self._work_out()

    def mark(self, at: QPointF) -> None:
        number = int(self.turns[1].isChecked())
        self._points[number] = complex(at.x(), at.y())
        self.picture.rings[number].setPos(at)
        self.picture.rings[number].show()
        self.turns[1].setChecked(True)
        self._work_out()

    def _work_out(self) -> None:
        self.fit, said = None, _HOW
        hexes = []
        for name, error in zip(self.names, self.errors, strict=True):
            with error.catching():
                hexes.append(self._grid.hex(name.text()))
        if self._proposed and not self._points:
            self.fit, said = self._proposed, _PROPOSED
        elif len(self._points) == len(hexes) == 2:
            with self.errors[1].catching():
                one, other = ((hexes[n], self._points[n]) for n in (0, 1))
                self.fit = fitted(one, other, self._upright)
                said = "Each pink dot should now be on a centre dot."
        self._status.setText(said)
        self._ok.setEnabled(self.fit is not None)
        self.picture.show_dots(self._grid, self.fit)


class _Picture(QGraphicsView):
    clicked = Signal(QPointF)

    def __init__(self, image: QImage) -> None:
        super().__init__()
        self._scene = QGraphicsScene(self)
        self._scene.addPixmap(QPixmap.fromImage(image)).setTransformationMode(
            Qt.TransformationMode.SmoothTransformation
        )
        self.setScene(self._scene)
        self.setSceneRect(image.rect())
        self.setAccessibleName("Your board")
        self.setDragMode(self.DragMode.ScrollHandDrag)
        self.setTransformationAnchor(self.ViewportAnchor.AnchorUnderMouse)
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        self.rings = [self._scene.addEllipse(-7, -7, 14, 14, pen(SITE, 2.5)) for _ in range(2)]
        for ring in self.rings:
            ring.setFlag(ring.GraphicsItemFlag.ItemIgnoresTransformations)
            ring.hide()
        self._dots: list[QPointF] = []
        self._pressed = QPointF()

    def show_dots(self, grid: Grid, fit: Fit | None) -> None:
        centres = (hex.centre for hex in grid)
        self._dots = (
            [QPointF(fit.a * x + fit.c * y + fit.e, fit.b * x + fit.d * y + fit.f) for x, y in centres]
            if fit
            else []
        )
        self.viewport().update()

    def drawForeground(self, painter: QPainter, rect: object) -> None:
        painter.setPen(pen(SITE, 4 / self.transform().m11()))
        painter.drawPoints(self._dots)

    def showEvent(self, event: QShowEvent) -> None:
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    def wheelEvent(self, event: QWheelEvent) -> None:
        factor = ZOOM_STEP ** (event.angleDelta().y() / 120)
        self.scale(factor, factor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        if (event.position() - self._pressed).manhattanLength() < 4:
            self.clicked.emit(self.viewportTransform().inverted()[0].map(event.position()))
