"""Naming regions where the names will not collide with each other or with counters."""

from collections.abc import Sequence, Set
from dataclasses import replace

from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Place
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Grid, Hex, middle_of
from kakazu_gt.hexgrid.lines import line
from kakazu_gt.overlays.faces import LABEL_LETTERS, Label
from kakazu_gt.overlays.marks import Layer

_LETTER = 1.0  # A letter's width in lattice units, where captions are at their largest.
_LETTERS_A_COLUMN = 6  # at the zooms that a game is played at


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


def labels_of(view: View) -> dict[Hex, Label]:
    """A label is written in its own hex or, if counters would cover it there, in a clear one nearby."""
    texts: dict[Hex, list[str]] = {}
    for each in view.counters:
        if each.kind is Kind.LABEL:
            texts.setdefault(each.hex, []).append(each.name or each.type.name)
    covered, labels = _covered(view) if texts else set(), {}
    for hex, names in texts.items():
        text = " · ".join(names)
        labels[hex] = Label(text, _clear_spot(hex, text[:LABEL_LETTERS], covered, view.board.grid, reach=2))
        covered |= _beneath(labels[hex].hex, text[:LABEL_LETTERS])
    return labels


def clear_of_counters(layers: Sequence[Layer], view: View, area: Set[Hex] | Grid) -> list[Layer]:
    """A name that counters or labels would cover moves aside, within its region and the area shown."""
    covered, result = _covered(view), []
    for label in labels_of(view).values():
        covered |= _beneath(label.hex, label.text[:LABEL_LETTERS])
    named = {hex for layer in layers for hex in layer.captions}
    for layer in layers:
        captions = {}
        for hex, text in layer.captions.items():
            spot = hex
            if not covered.isdisjoint(_beneath(hex, text)):
                named.discard(hex)
                within = {each for each in layer.hexes if each in area} or area
                spot = _clear_spot(hex, text, covered | named, within, reach=3)
                named |= _beneath(spot, text)
            captions[spot] = text
        result.append(layer if captions == layer.captions else replace(layer, captions=captions))
    return result


def _covered(view: View) -> set[Hex]:
    """Counters or caves are drawn in these hexes."""
    drawn = (each for each in view.counters if each.location.place is not Place.COMPLEX)
    return {each.hex for each in drawn if each.kind is not Kind.LABEL} | {each.hex for each in view.caves}


def _clear_spot(hex: Hex, text: str, covered: Set[Hex], within: Set[Hex] | Grid, reach: int) -> Hex:
    """This is the nearest hex where the text is clear. If there is none, the text stays where it is."""
    steps = range(-reach, reach + 1)
    around = (Hex(hex.column + across, hex.row + down) for across in steps for down in steps)
    near = sorted(
        (each for each in around if each in within and hex.range_to(each) <= reach), key=hex.range_to
    )
    return next((each for each in near if covered.isdisjoint(_beneath(each, text))), hex)


def _beneath(hex: Hex, text: str) -> set[Hex]:
    """A text that is centred in a hex runs over these hexes."""
    columns, y = round(len(text) / _LETTERS_A_COLUMN / 2), hex.centre[1]
    near = (
        Hex(hex.column + across, hex.row + down)
        for across in range(-columns, columns + 1)
        for down in (-1, 0, 1)
    )
    return {each for each in near if abs(each.centre[1] - y) < 2}


def _collide(hex: Hex, text: str, other: Hex, other_text: str) -> bool:
    (x, y), (other_x, other_y) = hex.centre, other.centre
    return abs(y - other_y) < 2 and abs(x - other_x) < 1 + _LETTER * (len(text) + len(other_text)) / 2
