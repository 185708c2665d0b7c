"""Pens, fonts and lettering that every painter shares."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPaintEngine, QPainter, QPainterPath, QPen, QTextLayout

from kakazu_gt.render.svg_marks import Lettering, SvgPainter
from kakazu_gt.render.thread_cache import kept_per_thread

BLACK = "#1b1b1b"
HALO = QColor(255, 255, 255, 217)
_EM = 64  # Outlines are taken at one size and scaled, so that text is alike at every zoom and dpi.
_DROP, _HALO_WIDTH = 0.36 * _EM, _EM / 4  # The drop is from the middle of a line to its baseline.


def scale_of(painter: QPainter) -> float:
    """The scale is in screen points to a scene unit, whatever the display's own scale."""
    return math.sqrt(abs(painter.worldTransform().determinant()))


def dashed(colour: str, width: float, dash: float, gap: float) -> QPen:
    result = ruled(colour, width)
    result.setDashPattern([dash / width, gap / width])
    return result


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def pen(colour: str | QColor, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def ruled(colour: str | QColor, width: float) -> QPen:
    """The pen is for many straight lines at once, which Qt draws far faster with square-cut ends."""
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)


def font(bold: bool = False) -> QFont:
    result = QFont()
    result.setPixelSize(_EM)
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    result.setFeature(QFont.Tag("liga"), 0)  # In a PDF, a search for "fire" would miss a joined "fi".
    return result


def write(
    painter: QPainter,
    at: QPointF,
    text: str,
    size: float,
    colour: str | QColor,
    bold: bool = False,
    halo: QColor | None = None,
) -> None:
    """The text is centred on a point, at `size` scene units to the em. In an SVG or PDF it stays text."""
    outline = _outline(text, bold)[0]
    painter.save()
    painter.translate(at)
    painter.scale(size / _EM, size / _EM)
    if not (isinstance(painter, SvgPainter) or painter.paintEngine().type() == QPaintEngine.Type.Pdf):
        if halo:
            painter.strokePath(outline, pen(halo, _HALO_WIDTH))
        painter.fillPath(outline, QColor(colour))
    # A search would find text that is wholly clipped away.
    elif not painter.hasClipping() or painter.clipBoundingRect().intersects(outline.boundingRect()):
        _typeset(painter, text, QColor(colour), bold, halo)
    painter.restore()


def _typeset(painter: QPainter, text: str, colour: QColor, bold: bool, halo: QColor | None) -> None:
    if isinstance(painter, SvgPainter):
        painter.mark(Lettering(text, font(bold), _DROP, colour, halo, _HALO_WIDTH))
        return
    outline, left = _outline(text, bold)
    if halo:
        painter.strokePath(outline, pen(halo, _HALO_WIDTH))
    painter.setFont(font(bold))
    painter.setPen(colour)
    painter.drawText(QPointF(left, _DROP), text)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _outline(text, bold)[0].boundingRect().width() * size / _EM


def around(at: QPointF, width: float, height: float) -> QRectF:
    return QRectF(at.x() - width / 2, at.y() - height / 2, width, height)


@kept_per_thread
def _outline(text: str, bold: bool) -> tuple[QPainterPath, float]:
    """The outline is centred, and comes with the x at which its text starts."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    layout = QTextLayout(text, font(bold))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    for run in layout.glyphRuns():
        for glyph, at in zip(run.glyphIndexes(), run.positions(), strict=True):
            # Qt's spacing varies by 1/64 with what it has drawn before, and a picture must not.
            path.addPath(run.rawFont().pathForGlyph(glyph).translated(round(at.x()), 0))
    left = -path.boundingRect().center().x()
    return path.translated(left, _DROP), left


@contextmanager
def clipped(painter: QPainter, path: QPainterPath) -> Iterator[None]:
    """The new clip lies within any that there is.

    Qt's SVG writer does not go back to that one unless told again.
    """
    outer = painter.clipPath() if painter.paintEngine().type() == QPaintEngine.Type.SVG else None
    painter.save()
    painter.setClipPath(path, Qt.ClipOperation.IntersectClip)
    yield
    painter.restore()
    if outer is not None:
        painter.setClipPath(
            outer, Qt.ClipOperation.NoClip if outer.isEmpty() else Qt.ClipOperation.ReplaceClip
        )
