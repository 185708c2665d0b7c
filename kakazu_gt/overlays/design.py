"""A game's zones and arrows as layers, and the design aids as shades."""

from collections.abc import Mapping, Sequence, Set
from functools import lru_cache

from kakazu_gt.board import Board
from kakazu_gt.game.design import Arrow, Zone, ZoneKind
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex, middle_of
from kakazu_gt.overlays.captions import clear_of_counters, uncrowded
from kakazu_gt.overlays.caves import with_complexes
from kakazu_gt.overlays.marks import Layer, Pattern, Shade, Tint
from kakazu_gt.rules.design.zones import play_area

ZONES = "Zones"
_COLOURS = {Side.AMERICAN: "#0b47c2", Side.JAPANESE: "#c4161c", None: "#3d1a78"}
_PATTERNS = {ZoneKind.ENTRY: Pattern.UPRIGHT, ZoneKind.VICTORY: Pattern.CROSSED}
_HEAT = ("#fff7c2", "#ffe27a", "#ffc04d", "#ff9340", "#f2603d", "#d2385a", "#9c2a8c")


def game_layers(view: View, layers: Sequence[Layer], area: Set[Hex] | None = None) -> list[Layer]:
    """The game's layers join the map's own, and regions are named within any `area`."""
    layers = [*with_complexes(view, layers), *_drawn(view.board, play_area(view), view.zones, view.arrows)]
    if area or view.zones or view.arrows:
        labels = [(each.hex, each.name) for each in view.counters if each.kind is Kind.LABEL]
        layers = uncrowded(layers, area or frozenset(view.board.grid), labels)
    return clear_of_counters(layers, view, area or view.board.grid)


def heat_shades(values: Mapping[Hex, int]) -> dict[Hex, Shade]:
    """A higher value gets a darker shade."""
    most = max(values.values(), default=1)
    return {
        hex: Shade(Tint.NORMAL, str(value), wash=_HEAT[(value * len(_HEAT) - 1) // most])
        for hex, value in values.items()
        if value
    }


@lru_cache(maxsize=4)
def _drawn(
    board: Board, area: frozenset[Hex], zones: tuple[Zone, ...], arrows: tuple[Arrow, ...]
) -> list[Layer]:
    outside = frozenset(board.grid) - area if area else frozenset()
    layers = [Layer("out-of-play", "Out of play", ZONES, hexes=outside, dims=True)] if outside else []
    for number, zone in enumerate(each for each in zones if each.hexes and each.kind is not ZoneKind.PLAY):
        pattern = _PATTERNS.get(zone.kind, Pattern.FALLING if zone.side is Side.JAPANESE else Pattern.RISING)
        used = {each.pattern for each in layers if each.colour == _COLOURS[zone.side]} | {Pattern.PLAIN}
        pattern = next((each for each in (pattern, *Pattern) if each not in used), pattern)
        captions = {middle_of(zone.hexes): zone.title[:40]}
        rim = zone.kind is not ZoneKind.VICTORY
        layers.append(
            Layer(
                f"zone-{number}",
                zone.title,
                ZONES,
                _COLOURS[zone.side],
                pattern,
                zone.hexes,
                captions=captions,
                rim_only=rim,
            )
        )
    for side, colour in _COLOURS.items():
        if own := tuple((each.start, each.end) for each in arrows if each.side is side):
            layers.append(Layer(f"arrows-{side}", "", ZONES, colour, arrows=own))
    return layers
