"""Writing pages as a PDF, for an export and a card alike."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from kakazu_gt.render.page import PER_INCH

_FINE = 16  # A PDF's coordinates are whole numbers, and this many make a point.


def pdf_of(pages: Sequence[Callable[[QPainter], None]], size: QPageSize, title: str, grey: bool) -> bytes:
    """Each of the `pages` paints itself, in points."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setResolution(PER_INCH * _FINE)
    writer.setPageSize(size)
    writer.setPageMargins(QMarginsF())
    writer.setTitle(title)
    writer.setColorModel(QPdfWriter.ColorModel.Grayscale if grey else QPdfWriter.ColorModel.RGB)
    with QPainter(writer) as painter:
        painter.setWindow(0, 0, 1000, 1000)
        painter.setViewport(0, 0, 1000 * _FINE, 1000 * _FINE)
        for number, paint in enumerate(pages):
            if number:
                writer.newPage()
            paint(painter)
    return bytes(buffer.data().data())
