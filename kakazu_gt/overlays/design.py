"""A game's zones and arrows as layers."""

from collections.abc import Sequence, Set
from dataclasses import replace
from functools import lru_cache

from kakazu_gt.board import Board
from kakazu_gt.game.design import Arrow, Zone, ZoneKind
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex, middle_of
from kakazu_gt.overlays.captions import clear_of_counters, hexes_beneath, labels_of, uncrowded
from kakazu_gt.overlays.caves import with_complexes
from kakazu_gt.overlays.layers import AMERICAN_BLUE, JAPANESE_RED
from kakazu_gt.overlays.marks import Border, Layer, Pattern

ZONES = "Zones"
_ZONE = "zone-"
_COLOURS = {Side.AMERICAN: AMERICAN_BLUE, Side.JAPANESE: JAPANESE_RED, None: "#3d1a78"}
_PATTERNS = {ZoneKind.ENTRY: Pattern.UPRIGHT, ZoneKind.VICTORY: Pattern.CROSSED, ZoneKind.EXIT: Pattern.LEVEL}
_ARROWS = {
    Side.AMERICAN: Layer("arrows-american", "American arrow", ZONES),
    Side.JAPANESE: Layer("arrows-japanese", "Japanese arrow", ZONES, pattern=Pattern.UPRIGHT),
    None: Layer("arrows", "Arrow", ZONES, border=Border.DASHED),
}
_OUT_OF_PLAY = Layer("out-of-play", "Out of play", ZONES, dims=True)


def game_layers(
    view: View, layers: Sequence[Layer], area: Set[Hex] | None = None, hidden: Set[Zone] = frozenset()
) -> list[Layer]:
    """The game's layers join the map's own, and regions are named within any `area`."""
    layers = [*with_complexes(view, layers), *_drawn(view.board, view.zones, view.arrows, frozenset(hidden))]
    if area or view.zones or view.arrows:
        layers = uncrowded(layers, area or frozenset(view.board.grid), labels_of(view).values())
    return clear_of_counters(layers, view, area or view.board.grid)


def zone_layers(zones: Sequence[Zone]) -> list[Layer]:
    """Each zone has a look of its own. That of a play area is the veil over what lies outside it."""
    layers: list[Layer] = []
    for number, zone in enumerate(zones):
        if zone.kind is ZoneKind.PLAY:
            layers.append(_OUT_OF_PLAY)
            continue
        colour = _COLOURS[zone.side]
        pattern = _PATTERNS.get(zone.kind, Pattern.FALLING if zone.side is Side.JAPANESE else Pattern.RISING)
        used = {each.pattern for each in layers if each.hexes and each.colour == colour} | {Pattern.PLAIN}
        layers.append(
            Layer(
                f"{_ZONE}{number}",
                zone.title,
                ZONES,
                colour,
                next((each for each in (pattern, *Pattern) if each not in used), pattern),
                zone.hexes,
                captions={zone.caption or middle_of(zone.hexes): zone.title[:40]} if zone.hexes else {},
                border=Border.DASHED,
                pinned=zone.caption is not None,
            )
        )
    return layers


def zone_captioned_at(layers: Sequence[Layer], hex: Hex) -> int | None:
    """This gives the index of the zone whose caption lies over the hex, or beside it."""
    near = [
        (spot.range_to(hex), int(layer.id.removeprefix(_ZONE)))
        for layer in layers
        if layer.group == ZONES
        for spot, text in layer.captions.items()
        if spot.range_to(hex) <= 1 or hex in hexes_beneath(spot, text, widest=True)
    ]
    return min(near)[1] if near else None


@lru_cache(maxsize=4)
def _drawn(
    board: Board, zones: tuple[Zone, ...], arrows: tuple[Arrow, ...], hidden: frozenset[Zone]
) -> list[Layer]:
    shown = [
        (zone, layer) for zone, layer in zip(zones, zone_layers(zones), strict=True) if zone not in hidden
    ]
    area = {hex for zone, _ in shown if zone.kind is ZoneKind.PLAY for hex in zone.hexes}
    outside = frozenset(board.grid) - area if area else frozenset()
    layers = [replace(_OUT_OF_PLAY, hexes=outside)] if outside else []
    layers += [layer for _, layer in shown if layer.hexes]
    for side, colour in _COLOURS.items():
        if own := tuple(each.hexes for each in arrows if each.side is side):
            layers.append(replace(_ARROWS[side], colour=colour, arrows=own))
    return layers
