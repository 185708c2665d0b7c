"""The parts of a card that are text. Each is set to whatever width its column has."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kakazu_gt.overlays.card import ScenarioCard
from kakazu_gt.overlays.marks import Layer
from kakazu_gt.render.card.forces import mark
from kakazu_gt.render.card.strips import Strip, placed, spaced, stacked, whole
from kakazu_gt.render.card.typesetting import (
    ACCENT,
    BODY,
    DATE,
    HAIR,
    HEADING,
    INK,
    RIGHT,
    STORY,
    TINT,
    TITLE,
    bar,
    hanging,
    lines,
    named,
    paragraphs,
    section,
    width_of,
)
from kakazu_gt.render.layers import paint_layer_sample
from kakazu_gt.render.page import MM

Part = Callable[[ScenarioCard, float], list[Strip]]
_INDENT, _BETWEEN, _PADDING = 4.4 * MM, 1 * MM, 2.2 * MM
_PLACE, _SMALLEST_TITLE = HEADING._replace(size=8.4), 18
_SHORT, _TALLEST_PANEL = 26 * MM, 80 * MM  # Parts up to these heights are not split between columns.
_SAMPLE = QRectF(0, 0.2 * MM, 5.4 * MM, 3.2 * MM)


def masthead(card: ScenarioCard, width: float) -> Strip:
    """The date stands to the right of the title, or else of the place. A long title shrinks first."""
    size = max(_SMALLEST_TITLE, TITLE.size * min(1, 0.98 * width / width_of(card.title, TITLE)))
    style = TITLE._replace(size=size, leading=size * TITLE.leading / TITLE.size)
    place, title = lines(card.place, _PLACE, width), lines(card.title, style, width)
    date, beside = stacked(lines(card.date, DATE, width, RIGHT)), width - 8 * MM - width_of(card.date, DATE)
    if width_of(card.title, style) <= beside:
        title = [placed((0, 0, stacked(title)), (0, style.baseline - DATE.baseline, date))]
    elif width_of(card.place, _PLACE) <= beside:
        place = [placed((0, 0, stacked(place)), (0, _PLACE.baseline - DATE.baseline, date))]
    else:
        title += lines(card.date, DATE, width)
    rules = [bar(width, 0.7 * MM, INK)._replace(gap=0.8 * MM), bar(width, HAIR, INK)._replace(gap=0.5 * MM)]
    return stacked([*place, *title, *rules])


def running_head(card: ScenarioCard, width: float) -> Strip:
    title = lines(f"{card.title}, continued", DATE._replace(colour=INK), width)
    return stacked([*title, bar(width, 0.35 * MM, INK)._replace(gap=0.8 * MM)])


def introduction(card: ScenarioCard, width: float) -> list[Strip]:
    return paragraphs(card.introduction, STORY, width)


def victory(card: ScenarioCard, width: float) -> list[Strip]:
    """The conditions stand on a tint, as they are what a player looks for first."""
    words = lines(card.victory, STORY._replace(size=9, leading=11.8), width - 2 * _PADDING)
    edge = [Strip(0.6 * _PADDING, lambda painter: None)] if words else []
    panel = [_tinted(each, width) for each in (*edge, *words, *edge)]
    return section("Victory conditions", width, whole(panel, _TALLEST_PANEL))


def key(card: ScenarioCard, width: float) -> list[Strip]:
    return section("On the map", width, whole(key_lines(card, width), _SHORT))


def key_lines(card: ScenarioCard, width: float) -> list[Strip]:
    strips, indent = [], _SAMPLE.width() + 1.8 * MM
    for layer, purpose in card.key:
        words = named(layer.title, purpose, width - indent)
        strips += spaced(0.6 * MM, hanging(Strip(0, partial(_paint_sample, layer)), indent, words))
    return strips


def rules(card: ScenarioCard, width: float) -> list[Strip]:
    strips = []
    for number, rule in enumerate(card.special_rules, 1):
        strips += _item(_label(str(number)), rule, width)
    return section("Special rules", width, strips)


def balance(card: ScenarioCard, width: float) -> list[Strip]:
    strips = [strip for side, text in card.balance for strip in _item(mark(side, BODY), text, width)]
    return section("Balance", width, whole(strips, _SHORT))


def aftermath(card: ScenarioCard, width: float) -> list[Strip]:
    return section("Aftermath", width, whole(paragraphs(card.aftermath, BODY, width), _SHORT))


def _tinted(strip: Strip, width: float) -> Strip:
    """The tint runs a hair into the next strip, so that no seam shows."""
    tint = bar(width, strip.height + HAIR, TINT)
    return strip._replace(paint=placed((0, 0, tint), (_PADDING, 0, strip)).paint)


def _label(text: str) -> Strip:
    return stacked(lines(text, BODY._replace(bold=True, colour=ACCENT), 2 * _INDENT))


def _item(label: Strip, text: str, width: float) -> list[Strip]:
    return spaced(_BETWEEN, hanging(label, _INDENT, paragraphs(text, BODY, width - _INDENT)))


def _paint_sample(layer: Layer, painter: QPainter) -> None:
    paint_layer_sample(painter, _SAMPLE, layer)
