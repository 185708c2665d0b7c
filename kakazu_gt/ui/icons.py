"""Icons, by their names in Material Design Icons, in the colours of the theme.

The font comes with QtAwesome. Importing that would load a dozen fonts and double the time to start.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPainterPath,
    QPalette,
    QPixmap,
    QRawFont,
)

_EM = 240


@cache
def icon(name: str) -> QIcon:
    """This gives the icon of that name, such as "undo" or "folder-open-outline"."""
    font, characters = _font()
    (glyph,) = font.glyphIndexesForString(chr(int(characters[name], 16)))
    return QIcon(_Glyph(font.pathForGlyph(glyph).translated(0, font.ascent())))


@cache
def _font() -> tuple[QRawFont, dict[str, str]]:
    package = find_spec("qtawesome")
    assert package and package.submodule_search_locations
    folder = Path(next(iter(package.submodule_search_locations))) / "fonts"
    (font,) = folder.glob("materialdesignicons6-*.ttf")
    (characters,) = folder.glob("materialdesignicons6-*.json")
    return QRawFont(str(font), _EM), json.loads(characters.read_bytes())


class _Glyph(QIconEngine):
    """It takes its colour each time that it is painted, and so follows a change of theme."""

    def __init__(self, outline: QPainterPath) -> None:
        super().__init__()
        self._outline = outline

    def clone(self) -> QIconEngine:
        return _Glyph(self._outline)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        colours = QGuiApplication.palette()
        if mode == QIcon.Mode.Disabled:
            colours.setCurrentColorGroup(QPalette.ColorGroup.Disabled)
        scale = min(rect.width(), rect.height()) / _EM
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.toRectF().center())
        painter.scale(scale, scale)
        painter.translate(-_EM / 2, -_EM / 2)
        ink = colours.highlightedText() if mode == QIcon.Mode.Selected else colours.buttonText()
        painter.fillPath(self._outline, ink)
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), mode, state)
        return pixmap
