"""The small pictures on counters. Each fits 30 by 18 about the origin; one that turns points east."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from kakazu_gt.render.pens import around, pen, write

INK = "#20241c"
_PALE, _EARTH = "#f6f3e4", "#7a5528"


def paint_emblem(painter: QPainter, name: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(INK))
    _EMBLEMS[name](painter)


def _points(numbers: tuple[float, ...]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)])


def _shape(painter: QPainter, colour: str, *numbers: float) -> None:
    path = QPainterPath()
    path.addPolygon(_points(numbers))
    painter.fillPath(path, QColor(colour))


def _line(painter: QPainter, width: float, *numbers: float, colour: str = INK) -> None:
    path = QPainterPath()
    path.addPolygon(_points(numbers))
    painter.strokePath(path, pen(colour, width))


def _disc(painter: QPainter, x: float, y: float, radius: float, colour: str = INK) -> None:
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(x, y), radius, radius)


def _box(painter: QPainter, x: float, y: float, width: float, height: float, colour: str = INK) -> None:
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(around(QPointF(x, y), width, height), 1, 1)


def _men(painter: QPainter, count: int, kneeling: bool = False) -> None:
    for number in range(count):
        x, top = (number - (count - 1) / 2) * 8.2, -3 if kneeling else -6.5
        _disc(painter, x, top, 2.1)
        _line(painter, 3.6, x, top + 4.2, x - 0.3, top + 8)
        legs = (
            (x - 3, 8, x - 1, 8, x, 5, x + 2.6, 5, x + 2.6, 8)
            if kneeling
            else (x - 2.2, 8, x - 0.3, 2, x + 2, 8)
        )
        _line(painter, 1.9, *legs)
        _line(painter, 1, x - 2, top + 7, x + 4.2, top + 2)


def _tank(painter: QPainter, turret: bool = True) -> None:
    _hull(painter)
    if turret:
        _turret(painter)
    else:
        _box(painter, -3, 0, 10, 5, _PALE)


def _hull(painter: QPainter) -> None:
    for y in (-5.4, 5.4):
        _box(painter, -1, y, 20, 2.8)
    _box(painter, -1, 0, 18, 7.4, "#4d5640")


def _turret(painter: QPainter) -> None:
    _line(painter, 1.8, 0, 0, 12, 0)
    _disc(painter, -1, 0, 4.1, _PALE)
    _disc(painter, -1, 0, 3.3)


def _carrier(painter: QPainter, wheels: tuple[float, ...], tracks: bool = False) -> None:
    for y in (-5, 5):
        for x in wheels:
            _box(painter, x, y, 4, 2.6)
        if tracks:
            _box(painter, -5, y, 10, 2.8)
    _shape(painter, "#4d5640", -10, -4.4, 5, -4.4, 11, -2.6, 11, 2.6, 5, 4.4, -10, 4.4)
    _box(painter, -4, 0, 9, 5.6, _PALE)


def _craft(painter: QPainter) -> None:
    _shape(painter, INK, -11, -5, 5, -5.5, 12, -3, 12, 3, 5, 5.5, -11, 5)
    _box(painter, 1, 0, 13, 6, _PALE)


def _gun(painter: QPainter) -> None:
    _line(painter, 2, -1, 0, 12, 0)
    _line(painter, 1.5, -10, -5, -1, 0, -10, 5)
    _line(painter, 1.5, 1, -5, 1, 5)
    for y in (-6, 6):
        _box(painter, 0, y, 6, 2.2)


def _machine_gun(painter: QPainter) -> None:
    _line(painter, 3.4, -9, -1, -1, -1)
    _line(painter, 1.6, 0, -1, 11, -1)
    _line(painter, 1.4, -8, 7, -2, 0, 3, 7)


def _mortar(painter: QPainter) -> None:
    _line(painter, 3, -5, 6, 3, -6)
    _line(painter, 1.3, 1, -2, 6, 7)
    _line(painter, 1.6, -9, 7.5, -2, 7.5)


def _bazooka(painter: QPainter) -> None:
    _line(painter, 3.2, -11, 2, 11, -1)
    _line(painter, 1.5, -2, 1, -1.5, 6)


def _pack(painter: QPainter, *lead: float) -> None:
    _box(painter, -3, 2, 10, 10)
    _line(painter, 1.3, *lead)


def _foxhole(painter: QPainter) -> None:
    for width, height, colour in ((24, 14, _EARTH), (15, 7, INK)):
        painter.setBrush(QColor(colour))
        painter.drawEllipse(around(QPointF(0, 1), width, height))


def _trench(painter: QPainter) -> None:
    for width, colour in ((6, _EARTH), (2.4, INK)):
        _line(painter, width, -12, 4, -6, -1, 0, 4, 6, -1, 12, 4, colour=colour)


def _pillbox(painter: QPainter) -> None:
    _shape(painter, "#5b6068", -8, -7, 3, -7, 9, -3, 9, 3, 3, 7, -8, 7)
    _line(painter, 2, 2, 0, 12, 0)


def _wire(painter: QPainter) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(INK, 1.2))
    for x in range(-10, 11, 5):
        painter.drawEllipse(QPointF(x, 0), 4, 6)


def _mines(painter: QPainter, places: tuple[float, ...], radius: float) -> None:
    for x in places:
        _disc(painter, x, 1, radius)
        _disc(painter, x, 1, radius / 2.8, "#e23b2e")


def _smoke(painter: QPainter) -> None:
    for x, y, radius in ((-7, 3, 5), (-1, -1, 6.5), (6, 3, 5), (0, 4, 4)):
        _disc(painter, x, y, radius, "#8a929c")


def _rubble(painter: QPainter, colour: str) -> None:
    for x, y in ((-8, 5), (0, 5), (8, 5), (-4, -1), (4, 0)):
        _shape(painter, colour, x - 4, y + 3, x - 2.5, y - 3, x + 3, y - 2, x + 3.6, y + 2.5)


def _wreck(painter: QPainter) -> None:
    _tank(painter, turret=False)
    for y in (-7, 7):
        _line(painter, 2, -9, y, 7, -y, colour="#d3281c")


def _burning_wreck(painter: QPainter) -> None:
    _tank(painter, turret=False)
    _shape(painter, "#e2571e", -6, 5, -8, -2, -4, 0, -2, -9, 2, -3, 5, -7, 7, 0, 5, 5)
    _shape(painter, "#ffd23f", -3, 5, -1, -2, 1, 1, 3, -1, 3, 5)


def _trail(painter: QPainter) -> None:
    for y in (-2.5, 2.5):
        _line(painter, 2, -12, y + 3, 12, y - 3, colour=_EARTH)


def _crosshairs(painter: QPainter) -> None:
    ring = QPainterPath()
    ring.addEllipse(QPointF(), 6, 6)
    painter.strokePath(ring, pen(INK, 1.6))
    _line(painter, 1.2, -9, 0, 9, 0)
    _line(painter, 1.2, 0, -9, 0, 9)
    _disc(painter, 0, 0, 1.8, "#d3281c")


_EMBLEMS: dict[str, Callable[[QPainter], None]] = {
    "one": partial(_men, count=1),
    "two": partial(_men, count=2),
    "three": partial(_men, count=3),
    "crew": partial(_men, count=2, kneeling=True),
    "fully tracked": _tank,
    "hull": _hull,
    "turret": _turret,
    "amphibian": partial(_tank, turret=False),
    "halftrack": partial(_carrier, wheels=(7,), tracks=True),
    "armored car": partial(_carrier, wheels=(-6, 6)),
    "truck": partial(_carrier, wheels=(-7.5, -2.5, 7)),
    "landing craft": _craft,
    "gun": _gun,
    "MG": _machine_gun,
    "MTR": _mortar,
    "BAZ": _bazooka,
    "DC": lambda painter: _pack(painter, -3, -3, 0, -7, 6, -4),
    "FT": lambda painter: _pack(painter, 0, 4, 5, 4, 11, -2),
    "Radio": lambda painter: _pack(painter, 0, 0, 2, -8),
    "foxhole": _foxhole,
    "trench": _trench,
    "pillbox": _pillbox,
    "wire": _wire,
    "mines": partial(_mines, places=(-9, 0, 9), radius=3.6),
    "anti-tank mines": partial(_mines, places=(0,), radius=7.5),
    "smoke": _smoke,
    "wooden rubble": partial(_rubble, colour=_EARTH),
    "stone rubble": partial(_rubble, colour="#6a7078"),
    "wreck": _wreck,
    "burning wreck": _burning_wreck,
    "trail break": _trail,
    "sniper": _crosshairs,
    "label": lambda painter: write(painter, QPointF(), "Aa", 16, INK, bold=True),
    "dummy": lambda painter: write(painter, QPointF(0, 0), "?", 20, INK, bold=True),
    "unknown": lambda painter: write(painter, QPointF(0, 6), "?", 32, INK, bold=True),
}
