"""Control on the map: a layer for all the ground, and a flag in each hex that counts towards victory."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.faces import Livery
from kakazu_gt.overlays.layers import CONTROL, JAPANESE_RED
from kakazu_gt.overlays.marks import Flag, Layer, Pattern
from kakazu_gt.rules.victory.control import control_now, land_of
from kakazu_gt.rules.victory.goals import victory_hexes

_MOST_FLAGS = 40  # More would bury the map, and the layer shows them better.


def with_control(view: View, layers: Sequence[Layer]) -> list[Layer]:
    """If the Control layer is on, a layer for each side's hexes takes its place."""
    if CONTROL not in layers:
        return list(layers)
    control, land = control_now(view), land_of(view.board)
    regions = [_region(side, hexes) for side in Side if (hexes := control.of(side) & land)]
    return [*(each for each in layers if each is not CONTROL), *regions]


def flags_of(view: View) -> tuple[Flag, ...]:
    hexes = victory_hexes(view)
    if not (view.turn and 0 < len(hexes) <= _MOST_FLAGS):
        return ()
    control = control_now(view)
    holders = {hex: control.holder(hex) for hex in sorted(hexes)}
    return tuple(Flag(hex, Livery.of(side) if side else Livery.PLAIN) for hex, side in holders.items())


@lru_cache(maxsize=8)
def _region(side: Side, hexes: frozenset[Hex]) -> Layer:
    """The same hexes give the same layer, so that the map is not painted again."""
    layer = replace(CONTROL, id=f"control-{side}", title=f"{side.capitalize()} Control", hexes=hexes)
    return layer if side is Side.AMERICAN else replace(layer, colour=JAPANESE_RED, pattern=Pattern.UPRIGHT)
