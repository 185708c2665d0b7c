"""The play area of a scenario, and the complexes that it cuts."""

from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex, hex_list
from kakazu_gt.rules.ruling import Note


def play_area(game: Situation) -> frozenset[Hex]:
    """The area is empty if all the map is in play."""
    return frozenset(hex for zone in game.zones if zone.kind is ZoneKind.PLAY for hex in zone.hexes)


def cut_complexes(game: Situation) -> list[Note]:
    """The complexes in play are checked or, while none is chosen, all the presets."""
    area = play_area(game)
    return [
        Note(f"The play area cuts {each.title}, leaving out {hex_list(each.hexes - area)}", "KR6")
        for each in game.board.complexes
        if each.hexes & area and each.hexes - area and each.name in (game.complexes or [each.name])
    ]
