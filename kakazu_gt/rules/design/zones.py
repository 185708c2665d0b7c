"""Where a zone may lie, and the complexes that a scenario's play area cuts."""

from kakazu_gt.board import OCEAN
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex, hex_list
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.ruling import Note


def ground_for(game: Situation, kind: ZoneKind) -> frozenset[Hex]:
    """A zone keeps to the play area. Nothing sets up in the ocean, and nobody Controls it (GT8, CG3)."""
    whole = frozenset(game.board.grid)
    if kind is ZoneKind.PLAY:
        return whole
    area = play_area(game) or whole
    return area - game.board.hexes_with(*OCEAN) if kind in (ZoneKind.SETUP, ZoneKind.VICTORY) else area


def cut_complexes(game: Situation) -> list[Note]:
    """Those that are in play or allowed are checked. Until any is, or there are troops, all are."""
    area, chosen = play_area(game), {*game.complexes, *game.scenario.japanese.allowance.complexes}
    undecided = not (chosen or game.scenario.has_groups)
    return [
        Note(f"The play area cuts {each.title}, leaving out {hex_list(each.hexes - area)}", "KR6")
        for each in game.board.complexes
        if each.hexes & area and each.hexes - area and (undecided or each.name in chosen)
    ]
