"""The complexes that a scenario's play area cuts."""

from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.ruling import Note


def cut_complexes(game: Situation) -> list[Note]:
    """The complexes in play are checked or, while none is chosen, all the presets."""
    area = play_area(game)
    return [
        Note(f"The play area cuts {each.title}, leaving out {hex_list(each.hexes - area)}", "KR6")
        for each in game.board.complexes
        if each.hexes & area and each.hexes - area and each.name in (game.complexes or [each.name])
    ]
