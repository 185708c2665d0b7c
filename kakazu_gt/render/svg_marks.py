"""The marks that painting leaves in an SVG for its texts and groups, which `render.svg` then replaces."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QPainter


class Lettering(NamedTuple):
    """The text is centred on x = 0, with its baseline at `drop`."""

    text: str
    font: QFont
    drop: float
    colour: QColor
    halo: QColor | None
    halo_width: float


class GroupStart(NamedTuple):
    name: str


class GroupEnd:
    pass


Mark = Lettering | GroupStart | GroupEnd


class SvgPainter(QPainter):
    marks: list[Mark]

    def mark(self, mark: Mark) -> None:
        self.save()
        self.setPen(QColor(len(self.marks) % 256, 1, 2))  # A change of pen gives it an element of its own.
        self.drawText(QPointF(), str(len(self.marks)))
        self.restore()
        self.marks.append(mark)


@contextmanager
def group(painter: QPainter, name: str) -> Iterator[None]:
    """In an SVG, what is painted meanwhile is gathered under this name."""
    if isinstance(painter, SvgPainter):
        painter.mark(GroupStart(name))
        yield
        painter.mark(GroupEnd())
    else:
        yield
