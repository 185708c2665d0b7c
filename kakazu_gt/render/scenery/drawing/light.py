"""Sunlight from the north-west: each level has a lit brow, and throws a shadow on what lies below."""

from shapely.affinity import translate

from kakazu_gt.render.scenery.drawing.geometry import Shape, grown, overlap
from kakazu_gt.render.scenery.drawing.ground import Band
from kakazu_gt.render.scenery.drawing.sheet import Sheet

SUNRAY = 0.6 + 0.8j  # the way that shadows fall

# Washes of different reach add up to a soft edge. None reaches a centre dot, which keeps its level's colour.
_SHADOW, _SHADOW_REACHES = "#26281c20", (3.0, 6.0, 9.0, 12.5)
_GLOW, _GLOW_REACHES = "#28fff6d8", (3.5, 6.5, 10.0)
_FOOT, _FOOT_REACH = "#26281c20", 3.2  # all round, so that a slope in the sun still has a foot
_COARSE = 0.15


def draw_sunlight(sheet: Sheet, bands: list[Band]) -> None:
    """Sunlight goes under the cover, since a pale streak over trees would look like a path."""
    for band in bands[1:]:
        high = band.area.simplify(_COARSE)
        brow = overlap(high, downsun(high, 1))
        for reach in _GLOW_REACHES:
            sheet.wash(brow.difference(downsun(high, reach)), _GLOW)


def draw_shadows(sheet: Sheet, bands: list[Band]) -> None:
    """Shadows go over the cover, so that a Crest Line shows even in woods."""
    for band in bands[1:]:
        high = band.area.simplify(_COARSE)
        below = bands[0].area.difference(high)
        sheet.wash(overlap(grown(high, _FOOT_REACH), below), _FOOT)
        for reach in _SHADOW_REACHES:
            sheet.wash(overlap(downsun(high, reach), below), _SHADOW)


def downsun(shape: Shape, reach: float) -> Shape:
    """The shape is moved away from the sun."""
    return translate(shape, reach * SUNRAY.real, reach * SUNRAY.imag)
