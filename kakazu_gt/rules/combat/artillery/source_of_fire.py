"""Where a battery's fire comes from, and which caves it can enter (G11.84, G14.62)."""

from kakazu_gt.game.batteries import BatteryRecord, Edge
from kakazu_gt.game.caves import Cave
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.hexgrid.hexes import middle_of
from kakazu_gt.hexgrid.lines import line


def ship_of(view: Situation, record: BatteryRecord) -> Hex | None:
    """Naval batteries take the declared hexes in order, one each (G14.62)."""
    *earlier, battery = view.scenario.of(record.side).oba[: record.number]
    ships = view.card.observers[sum(each.naval for each in earlier) :]
    return ships[0] if ships and battery.naval and record.side is Side.AMERICAN else None


def fired_from(view: Situation, record: BatteryRecord) -> Hex:
    """Fire is traced into a cave from the ship, the Offboard Observer or the side's own edge (G11.84)."""
    battery = view.scenario.of(record.side).oba[record.number - 1]
    if hex := ship_of(view, record) or battery.observer:
        return hex
    edge = battery.edge or (Edge.NORTH if record.side is Side.AMERICAN else Edge.SOUTH)
    middle, grid = middle_of(frozenset(view.board.grid)), view.board.grid
    if edge in (Edge.NORTH, Edge.SOUTH):
        across = sorted(hex for hex in grid if hex.column == middle.column)
    else:
        across = sorted(hex for hex in grid if hex.row == middle.row)
    return across[0 if edge in (Edge.NORTH, Edge.WEST) else -1]


def caves_open_to(view: Situation, hex: Hex, source: Hex) -> list[Cave]:
    """A revealed cave is struck only by fire that comes in across its mouth (G11.84)."""
    sides = line(hex, source)[0].chord.sides_out if hex != source else ()
    return [each for each in view.caves if each.hex == hex and each.mouth.side in sides and each.exposed]
