"""Pictures of a map as files."""

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, Qt
from PySide6.QtGui import QFontDatabase, QGuiApplication, QImage, QImageWriter, QPainter

from kakazu_gt.board import Board
from kakazu_gt.errors import BadInput
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.faces import Spread
from kakazu_gt.overlays.marks import Layer, Marks
from kakazu_gt.render import scene
from kakazu_gt.render.counters import paint_counters
from kakazu_gt.render.marks import paint_marks
from kakazu_gt.render.picture import Picture
from kakazu_gt.render.shading import Shading

HEX_MM = 15
MAX_PIXELS = 250_000_000
MAX_SIDE = 32_000  # QPainter's own limit is 32,767.
_MM_PER_INCH = 25.4


def start_qt() -> None:
    """Text needs a running Qt, but no display."""
    if not QGuiApplication.instance():
        # Only on Linux does the offscreen platform find the system's fonts.
        offscreen = sys.platform.startswith("linux") and not os.environ.get("QT_QPA_PLATFORM")
        QGuiApplication(["kakazu-gt", *(["-platform", "offscreen"] if offscreen else [])])
    if not QFontDatabase.families():
        print("kakazu-gt: no font is installed, so the picture's text will be missing.", file=sys.stderr)


def export_png(
    board: Board,
    layers: Sequence[Layer],
    area: Sequence[Hex],
    dpi: int,
    path: Path,
    shading: Shading | None,
    marks: Marks,
    spreads: Mapping[Hex, Spread],
) -> tuple[int, int]:
    """Write a picture that holds every hex of `area` whole, and give its size in pixels."""
    if path.suffix.lower() != ".png":
        raise BadInput(f"Cannot write {path}: the name must end in .png.")
    if not 10 <= dpi <= 9600:
        raise BadInput(f"--dpi must be from 10 to 9600, not {dpi}.")
    rect = scene.bounds(area)
    scale = HEX_MM / _MM_PER_INCH * dpi / scene.HEX_HEIGHT
    width, height = round(rect.width() * scale), round(rect.height() * scale)
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise BadInput(
            f"A picture of {width:,} x {height:,} pixels is too big. Lower --dpi, or give an --area."
        )
    image = QImage(width, height, QImage.Format.Format_RGB32)
    if image.isNull():
        raise BadInput(f"There is not enough memory for a picture of {width:,} x {height:,} pixels.")
    image.fill(Qt.GlobalColor.white)
    picture = Picture(board)
    picture.show(layers)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-rect.topLeft())
        picture.paint(painter, rect)
        if shading:
            shading.paint(painter, rect)
        paint_counters(painter, rect, spreads)
        if shading:
            shading.paint_over_counters(painter)
        paint_marks(painter, marks, shading)
    image.setDotsPerMeterX(round(dpi * 1000 / _MM_PER_INCH))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    save_png(image, path)
    return width, height


def save_png(image: QImage, path: Path) -> None:
    """All or nothing: a failure leaves any earlier file whole."""
    file = QSaveFile(str(path))
    if not (
        file.open(QIODevice.OpenModeFlag.WriteOnly)
        and QImageWriter(file, b"png").write(image)
        and file.commit()
    ):
        raise BadInput(f"Cannot write {path}: {file.errorString()}.")
