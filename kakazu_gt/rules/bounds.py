"""The play area of a scenario, and the edge that it gives the game."""

from collections.abc import Set

from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Grid, Hex


def play_area(game: Situation) -> frozenset[Hex]:
    """The area is empty if all the map is in play."""
    return game.hexes_in_zones(ZoneKind.PLAY, None)


def bounds(game: Situation) -> frozenset[Hex]:
    """Units keep to the play area of a scenario that has groups. In any other design it is only a picture."""
    return play_area(game) if game.scenario.has_groups else frozenset()


def is_edge(game: Situation, hex: Hex) -> bool:
    """Units enter and leave at the edge of the map, or of a play area that bounds them."""
    area = bounds(game)
    return (not area or hex in area) and bool(ways_out(game.board.grid, area, hex))


def ways_out(grid: Grid, area: Set[Hex], hex: Hex) -> list[Hex]:
    """These neighbours of a hex are off the map, or outside the `area` if there is one."""
    return [each for each in hex.neighbours() if each not in (area or grid)]
