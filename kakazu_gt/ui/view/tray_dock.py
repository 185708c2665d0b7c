"""The trays of the complexes, docked along the foot of the map."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPalette

from kakazu_gt.game.ids import CounterId
from kakazu_gt.overlays.faces import Entry, Tray
from kakazu_gt.render import scene
from kakazu_gt.render.pens import pen
from kakazu_gt.render.trays import LaidTray, height_of, lay_trays, paint_trays
from kakazu_gt.ui.hex_names import shown
from kakazu_gt.ui.view.camera import Camera

_CELLS = (50, 42, 35, 28, 22)  # Counters shrink until the trays take no more than their share of the view.
_SHARE = 0.25


class Held(NamedTuple):
    """One counter is held in a tray, at `place` in the view."""

    tray: Tray
    id: CounterId
    entry: Entry
    place: QRectF


class TrayDock:
    def __init__(self) -> None:
        self.trays: Sequence[Tray] = ()
        self.picked: Sequence[CounterId] = ()
        self.height = 0.0
        self._laid: list[LaidTray] = []

    def lay(self, trays: Sequence[Tray], size: QSize) -> None:
        self.trays = trays
        named = [each._replace(title=shown(each.title)) for each in trays]
        for cell in _CELLS:
            laid = lay_trays(named, size.width(), cell)
            if height_of(laid) <= _SHARE * size.height():
                break
        self.height = height_of(laid)
        down = size.height() - self.height
        self._laid = [
            LaidTray(tray, box.translated(0, down), [each.translated(0, down) for each in places])
            for tray, box, places in laid
        ]

    @property
    def held(self) -> list[Held]:
        return [
            Held(tray, *each)
            for tray, _, places in self._laid
            for each in zip(tray.ids, tray.entries, places, strict=True)
        ]

    def tray_at(self, point: QPointF) -> Tray | None:
        return next((each.tray for each in self._laid if each.box.contains(point)), None)

    def held_at(self, point: QPointF) -> Held | None:
        if not self.tray_at(point):
            return None
        return next((each for each in self.held if each.place.contains(point)), None)

    def paint(self, painter: QPainter, palette: QPalette, camera: Camera) -> None:
        """A line joins a tray to its complex while a counter in it is picked."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for tray, box, _ in self._laid:
            if not set(tray.ids).isdisjoint(self.picked):
                for line in (pen("#ffffff", 3.6), pen(tray.colour, 1.8, Qt.PenStyle.DashLine)):
                    painter.setPen(line)
                    painter.drawLine(
                        QPointF(box.center().x(), box.top()), camera.to_view(scene.centre(tray.hex))
                    )
        paint_trays(painter, self._laid, palette.base().color(), self.picked)
