"""A designer's figures for each hex, as shades from pale to dark."""

from collections.abc import Mapping

from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Shade, Tint

_HEAT = ("#fff7c2", "#ffe27a", "#ffc04d", "#ff9340", "#f2603d", "#d2385a", "#9c2a8c")


def heat_shades(values: Mapping[Hex, int]) -> dict[Hex, Shade]:
    """A higher value gets a darker shade."""
    most = max(values.values(), default=1)
    return {
        hex: Shade(Tint.NORMAL, str(value), wash=_HEAT[(value * len(_HEAT) - 1) // most])
        for hex, value in values.items()
        if value
    }
