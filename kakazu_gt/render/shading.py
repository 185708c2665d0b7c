"""Shading hexes, with a figure in each, and veiling the rest of the map."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from kakazu_gt.hexgrid import Grid, Hex
from kakazu_gt.overlays.marks import Effect, Layer, Shade, Tint
from kakazu_gt.render import scene
from kakazu_gt.render.caves import paint_site
from kakazu_gt.render.layers import LayerPainter
from kakazu_gt.render.pens import BLACK, HALO, around, faded, pen, ruled, scale_of, text_width, write
from kakazu_gt.render.regions import borders, inset
from kakazu_gt.render.stamps import stamp

# The least chance of arriving, the colour, and the lines of hatching to a hex.
_DANGERS = ((0.8, "#d99a00", 4), (0.45, "#e25a00", 6), (0.0, "#b3121b", 10))
_WASH = faded("#ffffff", 0.13)
_ABOVE_COUNTERS = 18  # from a hex's centre
_OUTLINED = Tint.TARGET, Tint.LEGAL
_VEIL, _DARK_VEIL = faded("#141c28", 0.24), faded("#141c28", 0.46)


class Shading:
    """`lit` hexes are spared the veil though they have no shade; a `spotlight` is outlined as well.

    The figure of an `occupied` hex keeps clear of the tags below its counters,
    unless the hex is `capped` by a battery's counter.
    `sites` are the hexsides that a cave could face, or a craft Beach across.
    Unless it `veils`, the rest of the map is left as it is.
    """

    def __init__(
        self,
        grid: Grid,
        shades: Mapping[Hex, Shade],
        lit: Set[Hex] = frozenset(),
        spotlight: Layer | None = None,
        dark: bool = False,
        occupied: Set[Hex] = frozenset(),
        sites: Sequence[tuple[Hex, int]] = (),
        veils: bool = True,
        capped: Set[Hex] = frozenset(),
    ) -> None:
        self.capped = capped
        self._veils = veils
        self.sites = sites
        self._occupied = occupied
        self._raised = [hex for hex, shade in shades.items() if shade.text and hex in occupied]
        self._grid = grid
        self._veil_colour = _DARK_VEIL if dark else _VEIL
        self.shades = shades
        self._spotlight = spotlight and LayerPainter(spotlight)
        unveiled = (hex for hex, shade in shades.items() if not shade.veiled)
        border = borders({*unveiled, *lit, *(spotlight.hexes if spotlight else ())})
        self._clear = inset(border, 0)
        self._veil = QPainterPath(_map_outline(grid))
        self._veil.addPath(self._clear)
        self._edge = [QLineF(*one, *other) for loop in border for one, other in pairwise([*loop, loop[0]])]

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self._veils:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # The edge is drawn over.
            painter.fillPath(self._veil, self._veil_colour)
            painter.fillPath(self._clear, _WASH)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        near = scene.hexes_in(self._grid, rect)
        shown = [hex for hex in near if hex in self.shades]
        for wash in sorted({self.shades[hex].wash for hex in shown} - {""}):
            washed = [scene.centre(hex) for hex in shown if self.shades[hex].wash == wash]
            stamp(painter, washed, _wash_hex, (wash,), scene.HEX_SIDE)
        for danger in range(len(_DANGERS)):
            risky = [scene.centre(hex) for hex in shown if _danger(self.shades[hex]) == danger]
            stamp(painter, risky, _hatch_hex, (danger,), scene.HEX_SIDE)
        for tint in (each for each in Tint if each.corners):
            ringed = [scene.centre(hex) for hex in shown if self.shades[hex].tint is tint]
            stamp(painter, ringed, _ring_hex, (tint,), scene.HEX_SIDE)
        for tint, sign in _SIGNS.items():
            signed = [scene.centre(hex) for hex in shown if self.shades[hex].tint is tint]
            stamp(painter, signed, sign, (tint,), scene.HEX_SIDE + 4)
        if self._spotlight:
            self._spotlight.paint_marks(painter, rect)
        elif self._veils:
            painter.setPen(ruled("#ffffff", 1.6 / scale_of(painter)))
            painter.drawLines(self._edge)
        if self.sites:
            self._paint_sites(painter, set(near))
        self.paint_figures(painter, [hex for hex in shown if hex not in self._occupied])

    def paint_over_counters(self, painter: QPainter) -> None:
        self.paint_figures(painter, self._raised)

    def paint_figures(self, painter: QPainter, hexes: list[Hex]) -> None:
        """Only the figures are painted, as when a path has been drawn over them."""
        scale = scale_of(painter)
        size = min(max(14, 9 / scale), 25, 16 / scale)
        if size * scale < 6:
            return
        badges: defaultdict[tuple[Tint, str, int | None, float], list[QPointF]] = defaultdict(list)
        asides: defaultdict[str, list[QPointF]] = defaultdict(list)
        for hex in hexes:
            if (shade := self.shades.get(hex)) and shade.text:
                shared = hex in self._occupied
                at, own_size = scene.centre(hex), size
                if shared:
                    own_size = size * 0.85
                    at += _beside_counters(shade, own_size, hex in self.capped)
                badges[shade.tint, shade.text, _danger(shade), own_size].append(at)
                if shade.aside and scale > 0.6 and not shared:
                    asides[shade.aside].append(at)
        for badge, points in badges.items():
            stamp(painter, points, _paint_badge, badge, size * max(1.5, 0.4 * len(badge[1]) + 0.5))
        for aside, points in asides.items():
            stamp(painter, points, _paint_aside, (aside, size), scene.HEX_SIDE)

    def _paint_sites(self, painter: QPainter, near: Set[Hex]) -> None:
        for side in range(6):
            sites = [scene.centre(hex) for hex, each in self.sites if each == side and hex in near]
            stamp(painter, sites, paint_site, (side,), scene.HEX_SIDE)


def highlight(
    grid: Grid,
    labels: Mapping[Hex, str],
    tint: Tint = Tint.TARGET,
    occupied: Set[Hex] = frozenset(),
    capped: Set[Hex] = frozenset(),
) -> Shading:
    """The hexes are outlined, each with its short label if it has one, and the rest of the map is left alone.

    `Tint.TARGET` is for what can be attacked, and `Tint.LEGAL` for where something may go.
    """
    shades = {hex: Shade(tint, label) for hex, label in labels.items()}
    return Shading(grid, shades, occupied=occupied, veils=False, capped=capped)


def paint_label(painter: QPainter, hex: Hex, shade: Shade) -> None:
    """One figure is painted where any counters leave room for it, at a size that any zoom can read."""
    size = 14 / scale_of(painter)
    painter.save()
    painter.translate(scene.centre(hex) + _above_counters(size))
    _paint_badge(painter, shade.tint, shade.text, None, size)
    painter.restore()


def _beside_counters(shade: Shade, size: float, capped: bool) -> QPointF:
    """A short figure fits in the east corner. A target's keeps out of it, as Acquisition is shown there."""
    if len(shade.text) <= 2 and shade.tint is not Tint.TARGET:
        return QPointF(scene.HEX_SIDE - 6, 0)
    return -_above_counters(size) if capped else _above_counters(size)


def _above_counters(size: float) -> QPointF:
    return QPointF(0, -_ABOVE_COUNTERS - 0.7 * size)


def _danger(shade: Shade) -> int | None:
    """A shade's chance falls in one of `_DANGERS`, if there is any risk."""
    if shade.chance == 1:
        return None
    return next(n for n, (least, _, _) in enumerate(_DANGERS) if shade.chance >= least)


def _paint_aside(painter: QPainter, text: str, size: float) -> None:
    write(painter, QPointF(0, size * 1.08), text, min(size * 0.62, 11), BLACK, True, HALO)


def paint_shade_sample(painter: QPainter, rect: QRectF, shade: Shade | None) -> None:
    """A sample shows a shade's look in a legend. With no shade, it shows the dark veil's."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(rect, QColor("#dbe6bd"))
    painter.fillRect(rect, _WASH if shade and not shade.veiled else _DARK_VEIL)
    if not shade:
        return
    painter.translate(rect.center())
    if sign := _SIGNS.get(shade.tint):
        painter.save()
        painter.scale(rect.height() / scene.HEX_HEIGHT, rect.height() / scene.HEX_HEIGHT)
        sign(painter, shade.tint)
        painter.restore()
    if not shade.text:
        return
    if (danger := _danger(shade)) is not None:
        painter.save()
        painter.scale(0.55, 0.55)
        _hatch_hex(painter, danger)
        painter.restore()
    _paint_badge(painter, shade.tint, shade.text, danger, rect.height() * 0.56)


def _wash_hex(painter: QPainter, colour: str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(colour, 0.55))
    painter.drawPolygon(scene.outline(Hex(0, 0)))


def _ring_hex(painter: QPainter, tint: Tint) -> None:
    """A wash of colour would pass for other terrain."""
    painter.setPen(pen(faded(tint.colour, 0.6), 2.5))
    painter.drawPolygon(scene.outline(Hex(0, 0), 0.9))


def _outline_hex(painter: QPainter, tint: Tint) -> None:
    """Targets are few, and stand out. Legal hexes may be hundreds, and so are drawn lightly."""
    bold = tint is Tint.TARGET
    width = min((2.6 if bold else 1.2) / scale_of(painter), 6)
    outline = scene.outline(Hex(0, 0), 0.96 if bold else 0.88)
    painter.setBrush(faded(tint.colour, 0.25) if bold else faded("#ffffff", 0.25))
    painter.setPen(pen(faded("#ffffff", 0.85 if bold else 0.5), width * 1.8))
    painter.drawPolygon(outline)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(tint.colour, width))
    painter.drawPolygon(outline)


def _dash_hex(painter: QPainter, tint: Tint) -> None:
    width, outline = min(1.5 / scale_of(painter), 4), scene.outline(Hex(0, 0), 0.84)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(faded(BLACK, 0.3), width * 1.8))
    painter.drawPolygon(outline)
    painter.setPen(pen(tint.colour, width, Qt.PenStyle.DashLine))
    painter.drawPolygon(outline)


def _stipple_hex(painter: QPainter, tint: Tint) -> None:
    """Dots tell a Hindrance from water, and show in grey."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(tint.colour, 0.4))
    painter.drawPolygon(scene.outline(Hex(0, 0)))
    painter.setPen(pen(faded(Effect.HINDERS.colour, 0.7), min(2.4 / scale_of(painter), 6)))
    painter.drawPoints([scene.corner(Hex(0, 0), corner) * 0.5 for corner in range(6)])


def _strike_hex(painter: QPainter, tint: Tint) -> None:
    painter.setPen(pen(faded(tint.colour, 0.85), min(1.4 / scale_of(painter), 4)))
    painter.drawLines([QLineF(-11, -11, 11, 11), QLineF(-11, 11, 11, -11)])


_SIGNS = {
    Tint.TARGET: _outline_hex,
    Tint.LEGAL: _outline_hex,
    Tint.CLOSE: _dash_hex,
    Tint.HINDERED: _stipple_hex,
    Tint.IMMUNE: _strike_hex,
}


def _hatch_hex(painter: QPainter, danger: int) -> None:
    """The lines are parallel to a hexside, and run on unbroken into the next hex's."""
    scale, (_, colour, count) = scale_of(painter), _DANGERS[danger]
    count = count if scale > 0.5 else count // 2
    painter.rotate(-60)
    painter.setPen(ruled(faded(colour, 0.48), max(1.2, 0.9 / scale)))
    for number in range(count):
        share = (number + 0.5) / count - 0.5
        half, y = scene.HEX_SIDE * (1 - abs(share)), scene.HEX_HEIGHT * share
        painter.drawLine(QLineF(-half, y, half, y))


def _paint_badge(painter: QPainter, tint: Tint, text: str, danger: int | None, size: float) -> None:
    """A badge is round, square or pointed by its tint, so that colour is never the only sign."""
    at = QPointF()
    text_size = size * (1 if len(text) < 3 else 0.82)
    box = around(at, max(1.4 * size, text_width(text, text_size, bold=True) + 0.5 * size), 1.4 * size)
    painter.setPen(
        pen(faded(BLACK, 0.6), size / 18) if danger is None else pen(_DANGERS[danger][1], size / 8)
    )
    painter.setBrush(QColor(tint.colour))
    if tint is Tint.NORMAL and danger is None:  # Most figures are these, so they are the faintest.
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(tint.colour, 0.6))
    if corners := tint.corners:
        first, reach = (0.5, 0.68) if corners == 4 else (0, 0.6)  # A square lies flat, not on a corner.
        turns = (math.tau * (number + first) / corners for number in range(corners))
        points = (QPointF(box.width() * math.cos(turn), box.height() * math.sin(turn)) for turn in turns)
        painter.drawPolygon(QPolygonF([point * reach for point in points]))
    else:
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    write(painter, at, text, text_size, "#ffffff" if tint in _OUTLINED else BLACK, bold=True)


@lru_cache(maxsize=4)
def _map_outline(grid: Grid) -> QPainterPath:
    return inset(borders(set(grid)), 0)
