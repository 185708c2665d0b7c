"""Painting a game's counters on the map, and a stack fanned out."""

from collections.abc import Mapping
from math import ceil, sqrt
from textwrap import shorten, wrap

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.faces import LABEL_LETTERS, Face, Fan, Label, Livery, Spread
from kakazu_gt.render import scene
from kakazu_gt.render.caves import paint_cave, paint_tunnel
from kakazu_gt.render.emblems import INK
from kakazu_gt.render.faces import SIDE, paint_face
from kakazu_gt.render.fire_marks import (
    paint_acquisitions,
    paint_blast_area,
    paint_blast_counter,
    paint_lane,
    paint_lane_aside,
    paint_residual,
)
from kakazu_gt.render.pens import around, faded, pen, scale_of, text_width, write
from kakazu_gt.render.piles import paint_distant_pile, paint_pile
from kakazu_gt.render.stamps import stamp

PICKED = "#1f7ae0"
_LABEL_SIZE, _LABEL_LINES = 12, 4
_LEAST_PRINTED = 12  # points of 1/144 inch: about 2 mm
_PILE_RADIUS = 46.0
LEAST_READABLE = 0.6  # Below this scale, a strip is under seven points high on the screen.
_NEAR, _FAR = 1.3 * scene.HEX_HEIGHT, 5 * scene.HEX_HEIGHT


def extent(hex: Hex, spread: Spread) -> QRectF:
    """All that is painted for a spread lies within this."""
    reach = _FAR if spread.label or spread.tunnels else _NEAR
    return around(scene.centre(hex), 2 * reach, 2 * reach)


def paint_counters(
    painter: QPainter, rect: QRectF, spreads: Mapping[Hex, Spread], frame: QRectF | None = None
) -> None:
    """On paper, which ends at `frame`, a label is whole and readable, or left out."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    wide = rect.adjusted(-_FAR, -_FAR, _FAR, _FAR)
    first, last = scene.hex_at(wide.topLeft()), scene.hex_at(wide.bottomRight())
    shown = (
        hex
        for hex, spread in spreads.items()
        if first.column <= hex.column <= last.column
        and first.row <= hex.row <= last.row
        and extent(hex, spread).intersects(rect)
    )
    near = [(scene.centre(hex), hex, spreads[hex]) for hex in sorted(shown)]
    stamp(painter, (at for at, _, spread in near if spread.smoky), _paint_cloud, (), scene.HEX_SIDE + 4)
    for at, hex, spread in near:
        _paint_ground(painter, at, hex, spread)
    for at, _, spread in near:
        if spread.label and (frame is None or frame.contains(at)):
            _paint_label(painter, at, spread.label, frame)
    paint_above_ground(painter, {hex: spread for _, hex, spread in near}, on_paper=frame is not None)


def paint_above_ground(painter: QPainter, spreads: Mapping[Hex, Spread], on_paper: bool = False) -> None:
    """The piles are painted, and then the marks that fire has left beside them."""
    look = paint_pile if on_paper or scale_of(painter) >= LEAST_READABLE else paint_distant_pile
    near = [(scene.centre(hex), spread) for hex, spread in spreads.items()]
    for at, spread in near:
        if pile := spread.pile:
            stamp(painter, [at + QPointF(*pile.at) * scene.HEX_HEIGHT], look, (pile,), _PILE_RADIUS)
    for at, spread in near:
        if spread.acquisitions:
            stamp(painter, [at], paint_acquisitions, (spread.acquisitions,), _PILE_RADIUS)
        if spread.pile:
            for row, lane in enumerate(spread.lanes[:2], start=1 if spread.residual_fp else 0):
                paint_lane_aside(painter, at, scene.centre(lane.origin), lane.fp, row)
        for row, blast in enumerate(each for each in spread.blasts if each.counter):
            paint_blast_counter(painter, at, blast, row, aside=bool(spread.pile))
        if spread.residual_fp:
            stamp(painter, [at], paint_residual, (spread.residual_fp, bool(spread.pile)), _PILE_RADIUS)


def _paint_ground(painter: QPainter, at: QPointF, hex: Hex, spread: Spread) -> None:
    for blast in spread.blasts:
        paint_blast_area(painter, hex, blast)
    for sides in spread.trails:
        _paint_trail(painter, hex, sides)
    for lane in spread.lanes:
        paint_lane(painter, at, scene.centre(lane.origin), lane.fp)
    for far in spread.tunnels:
        paint_tunnel(painter, hex, far)
    for cave in spread.caves:
        stamp(painter, [at], paint_cave, (cave._replace(titles=()),), scene.HEX_HEIGHT + 4)


def stamp_face(painter: QPainter, at: QPointF, face: Face, size: float = 1.0) -> None:
    stamp(painter, [at], paint_face, (face, size), 1.02 * SIDE * size)


def face_under(hex: Hex, spread: Spread | None, point: QPointF) -> Face | None:
    """A drag from the point would pick up this face."""
    if not spread or not around(scene.centre(hex), SIDE + 10, scene.HEX_HEIGHT - 4).contains(point):
        return None
    if spread.pile:
        return spread.pile.head
    flat = "label" if spread.label else "trail break" if spread.trails else ""
    return Face(Livery.PLAIN, flat, "") if flat else None


def fan_places(fan: Fan, scale: float, seen: QRectF) -> list[QRectF]:
    """A fan goes above its hex if there is room, and is never too small to read."""
    side = max(SIDE, 46 / scale) * 1.25
    across = len(fan.faces) if len(fan.faces) <= 6 else ceil(sqrt(2 * len(fan.faces)))
    block = around(scene.centre(fan.hex), across * side, ceil(len(fan.faces) / across) * side)
    lift = (block.height() + scene.HEX_HEIGHT) / 2 + 6 / scale
    block.translate(0, -lift if block.top() - lift > seen.top() else lift)
    block.moveLeft(max(seen.left(), min(block.left(), seen.right() - block.width())))
    corner = QRectF(block.left(), block.top(), side, side)
    return [corner.translated(n % across * side, n // across * side) for n in range(len(fan.faces))]


def paint_fan(painter: QPainter, fan: Fan, seen: QRectF) -> None:
    scale = scale_of(painter)
    places = fan_places(fan, scale, seen)
    tray = places[0].united(places[-1]).united(max(places, key=QRectF.right))
    painter.setPen(pen("#ffffff", 1.2 / scale))
    painter.setBrush(faded("#1c222b", 0.88))
    painter.drawRoundedRect(tray.adjusted(-3 / scale, -3 / scale, 3 / scale, 3 / scale), 6 / scale, 6 / scale)
    for number, (place, face) in enumerate(zip(places, fan.faces, strict=True)):
        if number in fan.picked:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(PICKED))
            painter.drawRoundedRect(place, 5 / scale, 5 / scale)
        stamp_face(
            painter,
            place.center() - QPointF(0, place.height() / 18),
            face,
            round(place.width() / 1.25 / SIDE, 2),
        )


def _paint_cloud(painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded("#f2f4f7", 0.5))
    for corner in scene.outline(Hex(0, 0), 0.5).toList():
        painter.drawEllipse(corner, 17, 17)


def _paint_trail(painter: QPainter, hex: Hex, sides: tuple[int, ...]) -> None:
    middle = scene.centre(hex)
    one, other = ((middle + scene.centre(hex.neighbour(side))) / 2 for side in sides)
    for line in (pen(INK, 10), pen("#ead9ae", 8), pen("#7a5528", 1.6, Qt.PenStyle.DashLine)):
        line.setCapStyle(Qt.PenCapStyle.FlatCap)
        painter.setPen(line)
        painter.drawPolyline(QPolygonF([one, middle, other]))


def _paint_label(painter: QPainter, at: QPointF, label: Label, frame: QRectF | None) -> None:
    size = min(max(_LABEL_SIZE, _LEAST_PRINTED / scale_of(painter)), 24) if frame else _LABEL_SIZE
    lines = wrap(label.text, LABEL_LETTERS)
    if len(lines) > _LABEL_LINES:
        last = shorten(" ".join(lines[_LABEL_LINES - 1 :]), LABEL_LETTERS, placeholder="…")
        lines[_LABEL_LINES - 1 :] = [last]
    pitch = size * 1.2
    width = max((text_width(line, size, bold=True) for line in lines), default=0)
    plate = around(scene.centre(label.hex), width + 8, len(lines) * pitch + 4)
    if frame:
        plate.moveLeft(max(frame.left() + 2, min(plate.left(), frame.right() - 2 - plate.width())))
        plate.moveTop(max(frame.top() + 2, min(plate.top(), frame.bottom() - 2 - plate.height())))
    painter.setPen(pen(INK, 0.8))
    if not plate.contains(at):
        painter.setBrush(QColor(INK))
        painter.drawLine(at, plate.center())
        painter.drawEllipse(at, 2.2, 2.2)
    painter.setBrush(QColor("#fffbe6"))
    painter.drawRoundedRect(plate, 3, 3)
    for number, line in enumerate(lines):
        y = plate.top() + 2 + (number + 0.5) * pitch
        write(painter, QPointF(plate.center().x(), y), line, size, INK, bold=True)
