"""Which hexes and units each special rule concerns."""

from collections.abc import Callable

from kakazu_gt.board import BUILDINGS, HOUSES, OCEAN, PIERS, RUBBLE, SEASIDE, Board, Feature, Terrain
from kakazu_gt.game.movers import Infantry, Mover
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex, Hexside
from kakazu_gt.rules.cave_sites import cave_sides
from kakazu_gt.rules.special import gt

Concern = Callable[[Board, Hex], bool]


def _terrain(*kinds: Terrain) -> Concern:
    return lambda board, hex: board.has(hex, *kinds)


def _in_complex(board: Board, hex: Hex) -> bool:
    return board.complex_at(hex) is not None


def _on_edge(board: Board, hex: Hex) -> bool:
    return len(board.grid.sides(hex)) < 6


def _shore(board: Board, hex: Hex) -> bool:
    all_water = any(Feature.OCEAN in board.features(hex, other) for other in hex.neighbours())
    return all_water or board.has(hex, Terrain.BEACH, Terrain.SHALLOW_OCEAN)


def _may_hold_gt_complex(board: Board, hex: Hex) -> bool:
    return not board.has(hex, *SEASIDE)  # G11.2


# The rules that change what a hex is, whoever stands there.
_OF_THE_GROUND: dict[str, Concern] = {
    "KR1": _terrain(Terrain.GRAIN, *BUILDINGS),
    "KR2": _terrain(Terrain.GULLY),
    "KR3": _terrain(Terrain.DEBRIS),
    "KR6": _in_complex,
    "KR7": _terrain(*RUBBLE),
    "KR8": _on_edge,
    "GT1": _shore,
    "GT3": _terrain(Terrain.JUNGLE, *HOUSES, *PIERS),
    "GT3A": _terrain(Terrain.PALM),
    "GT11": lambda board, hex: not gt.cannot_observe(board, hex),
    "GT14": _terrain(Terrain.DEEP_OCEAN),
}
# Those that say where the Japanese may set up.
_OF_THE_DEFENCE: dict[str, Concern] = {
    "KR4": lambda board, hex: bool(cave_sides(board, hex)),
    "KR5.1": lambda board, hex: _in_complex(board, hex) and bool(cave_sides(board, hex)),
    "GT8": _terrain(Terrain.BEACH, *OCEAN),
    "GT9": _may_hold_gt_complex,
}
_CONCERNS = _OF_THE_GROUND | _OF_THE_DEFENCE
_CONCERNS |= {"KR5.2": _CONCERNS["KR5.1"], "GT15": _terrain(Terrain.JUNGLE, *HOUSES)}


def hexes_of(board: Board, id: str) -> frozenset[Hex]:
    """A rule about units or the whole game concerns no hexes."""
    if id not in _CONCERNS or not id.startswith(board.rules):
        return frozenset()
    return frozenset(hex for hex in board.grid if _CONCERNS[id](board, hex))


def hexsides_of(board: Board, id: str) -> frozenset[Hexside]:
    """Two rules apply at hexsides: KR 2 with its Bog, and GT1 with its 2 + COT."""
    if id == "GT1":
        return board.hexsides_with(Feature.OCEAN)
    if id != "KR2":
        return frozenset()
    return frozenset(
        Hexside.between(hex, other)
        for hex in hexes_of(board, id)
        for _, other in board.grid.sides(hex)
        if not board.features(hex, other) & {Feature.GULLY, Feature.CLIFF, Feature.ROAD}
    )


def bearing_on(board: Board, hex: Hex, mover: Mover | None) -> list[str]:
    """The ids are of just those rules that bear on this unit in this hex."""
    japanese = mover is not None and mover.type.nationality is Side.JAPANESE
    concerns = _OF_THE_GROUND | (_OF_THE_DEFENCE if japanese else {})
    ids = [id for id, concern in concerns.items() if id.startswith(board.rules) and concern(board, hex)]
    if mover and not isinstance(mover, Infantry) and "GT14" in ids:
        ids.remove("GT14")
    if gt.applies(board) and board.has(hex, Terrain.DEEP_OCEAN):
        ids.insert(0, "GT1")
    return ids + [id for id in (mover.type.special_rules if mover else ()) if id.startswith(board.rules)]
