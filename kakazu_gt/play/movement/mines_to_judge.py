"""Telling the player of the mine attacks that are his to resolve: on a craft, or on what he moves by hand."""

from collections.abc import Iterable, Sequence

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.narration import report
from kakazu_gt.rules.stacks.mines import mines_against


def mines_met(game: Game, ids: Sequence[CounterId], hexes: Iterable[Hex]) -> Game:
    """The log tells of each attack, that of the hex left first. A side's own hidden mines stay its secret."""
    units = game.named(ids)
    first = units[0]
    for hex in sorted(hexes, key=lambda each: each == first.hex):
        if mines := mines_against(game, first, hex):
            unseen = all(each.has(Status.HIDDEN) and each.side is first.side for each in mines)
            kind = "mines" if hex == first.hex else "mines_on_leaving"
            game = report(game, kind, units, hex=hex, secret=first.side if unseen else None)
    return game
