"""The lines of the shots and moves that have just been made."""

from collections.abc import Iterable, Sequence

from kakazu_gt.errors import BadInput
from kakazu_gt.game.events import Event
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.marks import Trail


def trails_of(view: View, news: Iterable[Event]) -> tuple[Trail, ...]:
    """A player needs no line for what he did himself."""
    trails = []
    for facts in (each.facts for each in news if not view.viewer or each.facts.get("side") != view.viewer):
        if isinstance(path := facts.get("path"), tuple):
            trails.append(Trail(hexes_named(view, path), shot=False))
        elif "origin" in facts:
            origins = str(facts["origin"]).replace(",", " ").split()
            trails += [Trail(hexes_named(view, (each, facts.get("at"))), shot=True) for each in origins]
    return tuple(dict.fromkeys(each for each in trails if len(each.hexes) > 1))


def scene_of(view: View, news: Sequence[Event]) -> tuple[Hex, ...]:
    """These hexes should be in sight while the news is read, the most important first."""
    ends = (hex for each in trails_of(view, news) for hex in (each.hexes[-1], each.hexes[0]))
    return (*hexes_named(view, (each.facts.get("at") for each in news)), *ends)


def hexes_named(view: View, places: Iterable[object]) -> tuple[Hex, ...]:
    """A log that was typed may name any place, so those that are not on the map are left out."""
    hexes: list[Hex] = []
    for place in places:
        try:
            hex = view.board.grid.hex(str(place).partition(":")[0])
        except BadInput:
            continue
        if hexes[-1:] != [hex]:
            hexes.append(hex)
    return tuple(hexes)
