"""Where shells are falling: each SR and FFE, and a spigot mortar's bomb until its phase ends."""

from collections.abc import Iterator, Sequence

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.overlays.faces import Blast


def blasts_of(view: View) -> Iterator[tuple[Hex, Blast]]:
    for record in view.batteries:
        yield from shelled(record.area)
        if record.stage and record.hex in view.board.grid:
            yield record.hex, Blast(record.stage.value)
    taken = {each.hex for each in view.batteries if each.stage}
    for number, battery in (each for side in Side for each in enumerate(view.scenario.of(side).oba, 1)):
        yield from (
            (hex, Blast(f"REG {number}", planned=True)) for hex in battery.registered if hex not in taken
        )
    events = view.log.since_heading() if view.in_phase(Phase.ADVANCING_FIRE) else []
    struck = (each.hex_on(view.board.grid) for each in events if each.kind == "mortar_attack")
    for hex in dict.fromkeys(filter(None, struck)):
        yield from shelled([hex])
        yield hex, Blast("320mm")


def shelled(hexes: Sequence[Hex]) -> Iterator[tuple[Hex, Blast]]:
    """Each hex of a Blast Area knows which of its sides are on the rim."""
    for hex in hexes:
        yield hex, Blast(shelled=True, edges=tuple(n for n in range(6) if hex.neighbour(n) not in hexes))
