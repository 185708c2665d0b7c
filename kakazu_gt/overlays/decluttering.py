"""What of a scenario's design is left on the map while it is played."""

from collections.abc import Sequence
from dataclasses import replace

from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.view import View
from kakazu_gt.overlays.captions import hexes_beneath
from kakazu_gt.overlays.layers import COMPLEXES
from kakazu_gt.overlays.marks import Layer
from kakazu_gt.rules.caves.complexes import complexes_in


def decluttered(view: View, layers: Sequence[Layer]) -> tuple[View, Sequence[Layer]]:
    """Complexes that are not in play go at once, and setup zones and arrows go as play begins.

    From then on the view has no troops, so that names stay put like print instead of dodging them.
    """
    if view.turn:
        labels = tuple(each for each in view.counters if each.kind is Kind.LABEL)
        view = replace(view, counters=labels, caves=())
    if not view.scenario.has_groups:
        return view, layers
    idle = {each.name.lower() for each in view.board.complexes}
    idle -= {each.name.lower() for each in complexes_in(view)}
    layers = [each for each in layers if not (each.group == COMPLEXES and each.id in idle)]
    if view.turn:
        zones = tuple(each for each in view.zones if each.kind is not ZoneKind.SETUP)
        view = replace(view, zones=zones, arrows=())
    return view, layers


def without_covered_names(layers: Sequence[Layer], view: View) -> list[Layer]:
    """A name is left out while counters stand on it, since half of it is worse than none."""
    covered = {each.hex for each in view.counters if each.kind is not Kind.LABEL and not each.location.buried}

    def uncovered(layer: Layer) -> Layer:
        names = layer.captions.items()
        clear = {hex: text for hex, text in names if covered.isdisjoint(hexes_beneath(hex, text))}
        return layer if len(clear) == len(names) else replace(layer, captions=clear)

    return list(map(uncovered, layers))
