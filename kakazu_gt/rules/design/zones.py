"""Changing a game's zones, arrows, title, terrain and picture."""

from dataclasses import replace

from kakazu_gt.board.corrections import Fix, as_it_is, with_fix
from kakazu_gt.errors import BadInput
from kakazu_gt.game.design import Arrow, Layout, Zone, ZoneKind
from kakazu_gt.game.state import MOST_ZONES, Game
from kakazu_gt.hexgrid import Hex, hex_list
from kakazu_gt.rules.ruling import Note, counted


def play_area(game: Game) -> frozenset[Hex]:
    """Empty if all the map is in play."""
    return frozenset(hex for zone in game.zones if zone.kind is ZoneKind.PLAY for hex in zone.hexes)


def cut_complexes(game: Game) -> list[Note]:
    """Of those in play or, while none is chosen, of all the presets."""
    area = play_area(game)
    return [
        Note(f"The play area cuts {each.title}, leaving out {hex_list(each.hexes - area)}", "KR6")
        for each in game.board.complexes
        if each.hexes & area and each.hexes - area and each.name in (game.complexes or [each.name])
    ]


def with_zone(game: Game, number: int, zone: Zone | None) -> Game:
    """In place of that one, or after the last; None removes it."""
    if number >= MOST_ZONES:
        raise BadInput(f"A game holds {MOST_ZONES} zones at most.")
    zones = (*game.zones[:number], *([zone] if zone else []), *game.zones[number + 1 :])
    what = (
        f"{zone.title}: {counted(len(zone.hexes), 'hex')}" if zone else f"{game.zones[number].title}: removed"
    )
    return replace(game, zones=zones).noted(what)


def with_arrow(game: Game, arrow: Arrow) -> Game:
    if len(game.arrows) >= MOST_ZONES:
        raise BadInput(f"A game holds {MOST_ZONES} arrows at most.")
    return replace(game, arrows=(*game.arrows, arrow)).noted(f"Arrow from {arrow.start} to {arrow.end}")


def without_arrow(game: Game, number: int) -> Game:
    arrows = game.arrows[:number] + game.arrows[number + 1 :]
    return replace(game, arrows=arrows).noted(f"Arrow from {game.arrows[number].start}: removed")


def titled(game: Game, title: str) -> Game:
    return replace(game, name=title).noted(f"Title: {title or 'none'}")


def laid_out(game: Game, layout: Layout) -> Game:
    return replace(game, layout=layout).noted("The picture's settings are changed")


def correct(game: Game, fix: Fix) -> Game:
    restored = fix == as_it_is(game.base, fix.place)
    game = game.with_corrections(with_fix(game.base, game.corrections, fix))
    return game.noted(f"{fix.place}: as on the map again" if restored else f"Changed {fix}")
