"""Laying a card out. The map is as large as lets all fit on one page, and what still does not flows on."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPageSize, QPainter, QPolygonF

from kakazu_gt.game.layout import Layout
from kakazu_gt.overlays.card import Paper, ScenarioCard
from kakazu_gt.overlays.marks import Sheet
from kakazu_gt.render import scene
from kakazu_gt.render.card import prose
from kakazu_gt.render.card.forces import order_of_battle
from kakazu_gt.render.card.strips import Strip, height_of, in_columns, placed, scaled, spaced, stacked, whole
from kakazu_gt.render.card.turn_track import turn_track
from kakazu_gt.render.card.typesetting import CENTRE, HAIR, INK, NAME, RIGHT, RULE, SMALL, bar, lines
from kakazu_gt.render.page import MM, Page
from kakazu_gt.render.pens import pen

PAPERS = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}
_MARGIN, _FOOT, _GUTTER, _GAP = 12 * MM, 15.5 * MM, 5.5 * MM, 4 * MM
_MAP_HEIGHTS = [each * MM for each in range(154, 72, -4)]
_SQUEEZES = ((1, 100 * MM), (0.93, 100 * MM), (0.86, 0))  # Each is a scale, and the least height of its map.
_ROOMY_MAP = 120 * MM  # This is the least on a card that needs a second page anyway.
_LEAST_STORY, _LONGEST_STORY, _LARGEST_HEX = 58 * MM, 165 * MM, 17 * MM
_COMPASS, _INSET = 6.4 * MM, 1.2 * MM
_LITTLE_TEXT = 60 * MM
_PANORAMA = 1.9  # A map that is this much wider than tall goes right across the page.


class Pages(NamedTuple):
    title: str
    paper: Paper
    grey: bool
    size: QSizeF
    sheets: list[Strip]


class _Run(NamedTuple):
    """A run of strips flows through columns that start at these places."""

    strips: Sequence[Strip]
    lefts: Sequence[float] = (0,)


def lay_out(card: ScenarioCard, paper: Paper = Paper.A4, grey: bool = False) -> Pages:
    size = QPageSize(PAPERS[paper]).size(QPageSize.Unit.Millimeter) * MM
    width, room = size.width() - 2 * _MARGIN, size.height() - _MARGIN - _FOOT
    pages = _one_page(card, width, room, grey) or [
        stacked(each) for each in min(_layouts(card, width, room, grey, _ROOMY_MAP), key=len)
    ]
    sheets = [
        placed(
            (_MARGIN, _MARGIN, page), (_MARGIN, _MARGIN + room + 3.5 * MM, _foot(width, number, len(pages)))
        )
        for number, page in enumerate(pages, 1)
    ]
    return Pages(card.title, paper, grey, size, sheets)


def _one_page(card: ScenarioCard, width: float, room: float, grey: bool) -> list[Strip]:
    """The result is empty if no squeeze is enough."""
    for scale, least_map in _SQUEEZES:
        for first, *others in _layouts(card, width / scale, room / scale, grey, least_map):
            if not others:
                return [scaled(stacked(_spaced_out(first, room / scale)), scale)]
    return []


def _layouts(
    card: ScenarioCard, width: float, room: float, grey: bool, least_map: float
) -> Iterator[list[list[Strip]]]:
    """Each layout is a list of pages. Those with a larger map come first."""
    head, running = prose.masthead(card, width), prose.running_head(card, width)
    track, arrangements = _Run(turn_track(card, width)), _forces(card, width)

    @cache
    def foot(parts: tuple[prose.Part, ...]) -> _Run:
        return _columns(card, parts, width)

    for height in (each for each in _MAP_HEIGHTS if each >= least_map):
        top, rest = _top(card, width, height, grey)
        for forces in arrangements:
            yield _flowed([*top, track, *forces, foot(tuple(rest))], head, running, room)


def _top(card: ScenarioCard, width: float, height: float, grey: bool) -> tuple[list[_Run], list[prose.Part]]:
    """The result is the map with its text, and the parts that are left for the foot of the card."""
    ground = scene.bounds(card.map.area)
    shape = ground.width() / ground.height()
    wide = min(height * shape, ground.width() * _LARGEST_HEX / scene.HEX_HEIGHT, width)
    rest: list[prose.Part] = [prose.rules, prose.balance, prose.aftermath]
    widest = width - _GUTTER - _LEAST_STORY
    if shape < _PANORAMA or wide < widest:
        narrow = min(wide, widest)
        band, left_over = _band(card, _map(card.map, narrow, narrow / shape, grey), narrow, width, rest)
        if band.height <= _LONGEST_STORY:
            return [_Run([band])], left_over
    picture = placed(((width - wide) / 2, 0, _map(card.map, wide, wide / shape, grey)))
    return [_Run([picture]), _columns(card, [prose.introduction, prose.victory, prose.key], width)], rest


def _band(
    card: ScenarioCard, picture: Strip, wide: float, width: float, rest: Sequence[prose.Part]
) -> tuple[Strip, list[prose.Part]]:
    """The story stands beside the map, with any of the `rest` that fits. The key may go under the map."""
    column, half = width - _GUTTER - wide, (wide + _GUTTER) / 2
    story = [*prose.introduction(card, column), *prose.victory(card, column)]
    beside = [*story, *prose.key(card, column)]
    key, over = in_columns(prose.key_lines(card, half - _GUTTER), (0, half), _LONGEST_STORY)
    keyed = stacked([picture, key._replace(gap=2 * MM)])
    if not over and keyed.height - height_of(beside) < height_of(beside) - picture.height - _GAP:
        beside, picture = story, keyed
    left_over = []
    for part in rest:
        if height_of(longer := [*beside, *part(card, column)]) <= picture.height:
            beside = longer
        else:
            left_over.append(part)
    return placed((0, 0, stacked(beside)), (width - wide, 0, picture)), left_over


def _forces(card: ScenarioCard, width: float) -> list[list[_Run]]:
    """The two orders of battle go one above the other or, to save room, side by side."""
    half = (width - _GUTTER) / 2
    one, other = (stacked(order_of_battle(each, half)) for each in card.orders)
    above = [_Run(whole(order_of_battle(each, width), _LONGEST_STORY)) for each in card.orders]
    beside = placed((0, 0, one), (half + _GUTTER, 0, other))
    return [above, [_Run([beside])]] if beside.height <= _LONGEST_STORY else [above]


def _spaced_out(strips: list[Strip], room: float) -> list[Strip]:
    """Some of the room that is over goes between the parts below the map."""
    extra = min(_GAP, (room - height_of(strips)) / len(strips))
    return [*strips[:2], *(each._replace(gap=each.gap + extra) for each in strips[2:])]


def _columns(card: ScenarioCard, parts: Sequence[prose.Part], width: float) -> _Run:
    """One or two short parts look better in two columns than in three."""

    def run(count: int) -> _Run:
        step = (width + _GUTTER) / count
        strips = [strip for part in parts for strip in part(card, step - _GUTTER)]
        return _Run(strips, [step * column for column in range(count)])

    two, few = run(2), sum(bool(part(card, width)) for part in parts) < 3
    return two if few and height_of(two.strips) <= _LITTLE_TEXT else run(3)


def _flowed(runs: Sequence[_Run], head: Strip, running_head: Strip, room: float) -> list[list[Strip]]:
    pages = [[head]]
    for strips, lefts in runs:
        while strips:
            columns, rest = in_columns(strips, lefts, room - height_of(pages[-1]) - _GAP)
            if len(rest) == len(strips) and pages[-1] == [running_head]:  # It would fit on no page.
                columns, rest = strips[0], strips[1:]
            if len(rest) < len(strips):
                pages[-1] += spaced(_GAP, [columns])
            if strips := rest:
                pages.append([running_head])
    return pages


def _map(sheet: Sheet, width: float, height: float, grey: bool) -> Strip:
    @cache
    def page() -> Page:
        """Most of the sizes that are tried are never painted."""
        return Page(sheet, Layout(width=width / MM, grey=grey))

    def paint(painter: QPainter) -> None:
        frame = QRectF(0, 0, width, height)
        painter.save()
        page().paint(painter, frame)
        painter.restore()
        painter.setPen(pen(INK, 0.25 * MM))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(frame)

    across, down = _clearest_corner(sheet)
    spare = 2 * _INSET + _COMPASS
    north = (_INSET + across * (width - spare), _INSET + down * (height - spare), _north())
    return placed((0, 0, Strip(height, paint)), north)


def _clearest_corner(sheet: Sheet) -> tuple[int, int]:
    """This corner is farthest from any caption or counter. (1, 0) is the top right."""
    ground = scene.bounds(sheet.area)
    taken = [*sheet.spreads, *(hex for layer in sheet.layers for hex in layer.captions)]

    def clearance(corner: tuple[int, int]) -> float:
        at = ground.left() + corner[0] * ground.width(), ground.top() + corner[1] * ground.height()
        return min((math.dist(at, scene.xy(hex.centre)) for hex in taken), default=0)

    return max(((1, 0), (1, 1), (0, 0), (0, 1)), key=clearance)


def _north() -> Strip:
    def paint(painter: QPainter) -> None:
        painter.setPen(pen(INK, HAIR))
        painter.setBrush(QColor(Qt.GlobalColor.white))
        painter.drawEllipse(QRectF(0, 0, _COMPASS, _COMPASS))
        painter.setBrush(QColor(INK))
        corners = ((3.2, 0.6), (4.2, 3.2), (3.2, 2.6), (2.2, 3.2))
        painter.drawPolygon(QPolygonF([QPointF(x, y) * MM for x, y in corners]))

    letter = stacked(lines("N", NAME._replace(size=6.4, leading=7), _COMPASS, CENTRE))
    return placed((0, 0, Strip(_COMPASS, paint)), (0, 3.4 * MM, letter))


def _foot(width: float, number: int, count: int) -> Strip:
    credit = "An unofficial scenario for Advanced Squad Leader, made with kakazu-gt"
    folio = f"Page {number} of {count}" if count > 1 else ""
    return placed(
        (0, 0, bar(width, HAIR, RULE)),
        (0, MM, stacked(lines(credit, SMALL, width))),
        (0, MM, stacked(lines(folio, SMALL, width, RIGHT))),
    )
