"""Naming regions where the names will not collide."""

from collections.abc import Sequence, Set
from dataclasses import replace

from kakazu_gt.hexgrid import Hex, middle_of
from kakazu_gt.hexgrid.lines import line
from kakazu_gt.overlays.marks import Layer

_LETTER = 1.0  # A letter's width in lattice units, where captions are at their largest.


def uncrowded(layers: Sequence[Layer], area: Set[Hex], labels: Sequence[tuple[Hex, str]] = ()) -> list[Layer]:
    """Each region is named in the part of it that is in `area`, clear of other names and of arrows.

    Small regions choose first. A mere sliver goes unnamed.
    """
    named = {layer.id: layer for layer in layers}
    regions = [layer for layer in layers if layer.hexes and len(layer.captions) == 1]
    taken = [*labels, *(item for each in layers if not each.hexes for item in each.captions.items())]
    taken += [
        (each.hex(start), "") for layer in layers for start, end in layer.arrows for each in line(start, end)
    ]
    for layer in sorted(regions, key=lambda each: len(each.hexes)):
        (text,), shown, captions = layer.captions.values(), frozenset(layer.hexes & area), {}
        if len(shown) >= min(6, len(layer.hexes) / 2):
            nearest = sorted(sorted(shown), key=middle_of(shown).range_to)
            free = (hex for hex in nearest if not any(_collide(hex, text, *other) for other in taken))
            captions = {next(free, nearest[0]): text}
        taken += captions.items()
        named[layer.id] = replace(layer, captions=captions)
    return list(named.values())


def _collide(hex: Hex, text: str, other: Hex, other_text: str) -> bool:
    (x, y), (other_x, other_y) = hex.centre, other.centre
    return abs(y - other_y) < 2 and abs(x - other_x) < 1 + _LETTER * (len(text) + len(other_text)) / 2
