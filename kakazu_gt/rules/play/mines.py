"""When mines attack. The attack itself is the player's to resolve (B28.41)."""

from collections.abc import Iterable, Sequence

from kakazu_gt.game.counters import Status
from kakazu_gt.game.equipment import MINEFIELDS, Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Entry, Game
from kakazu_gt.game.view import about
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.movement.route import Step
from kakazu_gt.rules.play.field import SHELTERS, Field
from kakazu_gt.rules.play.shelters import ALONG_THE_TRENCH
from kakazu_gt.rules.play.trail_breaks import BY_TRAIL_BREAK


def on_the_ground(at: Location) -> bool:
    """Where the hex's mines can reach a unit."""
    return not at.underground and at.place not in (Place.ABOARD, Place.OFF_MAP, Place.CLIMB)


def hexes_at_risk(step: Step, field: Field) -> set[Hex]:
    """The one left and the one entered, but for a trench (B27.54) or that hex's Trail Break (B28.61)."""
    origin, to = step.origin.location, step.to.location
    side = origin.hex.side_towards(to.hex)
    boards_here = side is None and to.place is Place.ABOARD  # But to unload is to enter (B28.43).
    trench = step.ruling.way == ALONG_THE_TRENCH
    if (trench and origin.place in SHELTERS) or boards_here:
        return set()
    left, entered = ({at.hex} if on_the_ground(at) else set() for at in (origin, to))
    hexes = left ^ entered
    if side is not None and field[Location(origin.hex)].trail_break(side):
        hexes.discard(origin.hex)
    if trench or step.ruling.way == BY_TRAIL_BREAK:
        hexes.discard(to.hex)
    return hexes


def mines_met(game: Game, ids: Sequence[int], hexes: Iterable[Hex]) -> Game:
    """A side's own hidden mines stay its secret. A-T mines ignore Infantry (B28.5)."""
    units = [game.counters[id] for id in ids]
    kinds = MINEFIELDS if units[0].is_vehicle else {Kind.MINES}
    for hex in sorted(hexes, key=lambda each: each == units[0].hex):
        if mines := [each for each in game.stacks.get(hex, ()) if each.kind in kinds]:
            attack = f"is attacked by the mines in {hex}: resolve it before it goes on (B28.41)"
            if hex != units[0].hex:
                attack = (
                    f"is attacked as it leaves the mines in {hex}: if stopped, put it back there (B28.412)"
                )
            entry = about(units, f"{{}}: {attack}".format)
            unseen = all(each.has(Status.HIDDEN) and each.side is units[0].side for each in mines)
            game = game.noted(Entry(entry.text, units[0].side) if unseen else entry)
    return game
