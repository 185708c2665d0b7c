"""The card's type. Qt breaks and shapes the lines, from plain text that is never read as markup."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QPainter, QTextLayout, QTextOption

from kakazu_gt.render.card.strips import Strip, placed, spaced
from kakazu_gt.render.page import MM, PER_INCH
from kakazu_gt.render.svg import one_line
from kakazu_gt.render.thread_cache import kept_per_thread

INK, SOFT, RULE, ACCENT, TINT = "#1d1b18", "#5c574e", "#b9b2a2", "#8a2b1a", "#f3efe4"
HAIR = 0.18 * MM
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
_POINT = PER_INCH / 72
_SERIF = (
    "Palatino Linotype",
    "Palatino",
    "P052",
    "Georgia",
    "Noto Serif",
    "Liberation Serif",
    "DejaVu Serif",
)
_SANS = ("Helvetica Neue", "Nimbus Sans", "Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans")
_FINE = 4  # Type is set this much too large and painted smaller, as Qt has only whole sizes.


class Style(NamedTuple):
    """The `size` and the `leading` from line to line are in printers' points. Capitals are spaced out."""

    size: float
    leading: float
    serif: bool = False
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    colour: str = INK

    @property
    def height(self) -> float:
        return self.leading * _POINT

    @property
    def baseline(self) -> float:
        """Capitals stand about in the middle of a line's height, whatever the font."""
        return (self.leading / 2 + 0.35 * self.size) * _POINT


TITLE = Style(29, 32, serif=True, bold=True)
DATE = Style(11.5, 15, serif=True, italic=True, colour=SOFT)
STORY = Style(9.4, 12.4, serif=True)
BODY = Style(8.6, 11.2, serif=True)
HEADING = Style(7.4, 10, bold=True, capitals=True, colour=ACCENT)
NAME = Style(8.2, 10, bold=True)
NOTE = Style(7.6, 9.4, serif=True, italic=True, colour=SOFT)
SMALL = Style(6, 7, colour=SOFT)


def lines(text: str, style: Style, width: float, align: Qt.AlignmentFlag = LEFT) -> list[Strip]:
    """The text is one paragraph. Its first and last lines are never left alone in a column."""
    layout = QTextLayout(_plain(text), _font(style))
    option = QTextOption(align)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _FINE)
    layout.endLayout()
    count = layout.lineCount() if layout.text() else 0
    return [
        Strip(
            style.height,
            partial(_paint_line, layout, number, style),
            keeps=count > 1 and number in (0, count - 2),
        )
        for number in range(count)
    ]


def fitted(text: str, style: Style, width: float) -> Style:
    """The type shrinks, by up to a quarter, rather than break a word."""
    longest = max((width_of(word, style) for word in text.split()), default=1)
    return style._replace(size=style.size * min(1, max(0.75, 0.98 * width / longest)))


def paragraphs(text: str, style: Style, width: float) -> list[Strip]:
    return [strip for each in text.splitlines() for strip in spaced(1.3 * MM, lines(each, style, width))]


def named(name: str, note: str, width: float) -> list[Strip]:
    """A note follows its name on the same line if there is room, and otherwise goes below it."""
    first, second, after = lines(name, NAME, width), lines(note, NOTE, width), width_of(name, NAME) + 1.6 * MM
    if first and after + width_of(note, NOTE) <= width:
        return [placed((0, 0, first[0]), (after, NAME.baseline - NOTE.baseline, second[0]))]
    return [*(each._replace(keeps=True) for each in first), *second]


def hanging(mark: Strip, indent: float, strips: list[Strip]) -> list[Strip]:
    """The strips are indented, and a mark such as a number stands before the first."""
    return [
        strip._replace(paint=placed((indent, 0, strip), *([] if number else [(0, 0, mark)])).paint)
        for number, strip in enumerate(strips)
    ]


def section(title: str, width: float, strips: list[Strip]) -> list[Strip]:
    """A section with nothing in it is left out, heading and all."""
    if not strips:
        return []
    (words,), after = lines(title, HEADING, 10 * width), width_of(title, HEADING) + 1.6 * MM
    heading = placed((0, 0, words), (after, words.height / 2, bar(max(0, width - after), HAIR, RULE)))
    return [heading._replace(gap=3.4 * MM, keeps=True), *spaced(0.8 * MM, strips)]


def bar(width: float, height: float, colour: str) -> Strip:
    return Strip(height, lambda painter: painter.fillRect(QRectF(0, 0, width, height), QColor(colour)))


def width_of(text: str, style: Style) -> float:
    """A line this wide holds the text without a break."""
    return QFontMetricsF(_font(style)).horizontalAdvance(_plain(text)) / _FINE + 1


def _plain(text: str) -> str:
    """Control characters become spaces. A no-break space is kept."""
    return "\u00a0".join(map(one_line, text.split("\u00a0")))


def _paint_line(layout: QTextLayout, number: int, style: Style, painter: QPainter) -> None:
    line = layout.lineAt(number)
    painter.save()
    painter.scale(1 / _FINE, 1 / _FINE)
    painter.setPen(QColor(style.colour))
    line.draw(painter, QPointF(0, style.baseline * _FINE - line.ascent()))
    painter.restore()


@kept_per_thread
def _font(style: Style) -> QFont:
    font = QFont()
    font.setFamilies(
        [each for each in (_SERIF if style.serif else _SANS) if _installed(each)][:1] or [font.family()]
    )
    font.setPixelSize(round(style.size * _POINT * _FINE))
    font.setBold(style.bold)
    font.setItalic(style.italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    font.setFeature(QFont.Tag("liga"), 0)  # A search of the PDF would not find "rifle".
    if style.capitals:
        font.setCapitalization(QFont.Capitalization.AllUppercase)
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, 0.07 * font.pixelSize())
    return font


def _installed(family: str) -> bool:
    """Qt adds the foundry to the name of a family that has several."""
    return any(each.partition(" [")[0] == family for each in QFontDatabase.families())
