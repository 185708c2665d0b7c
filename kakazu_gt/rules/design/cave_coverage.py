"""How many cave sites see each hex."""

from collections import Counter as Tally
from collections.abc import Iterator, Set

from kakazu_gt.board import Board
from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.cave_sites import cave_sites, in_arc
from kakazu_gt.rules.position.watching import FURTHEST
from kakazu_gt.rules.sight.sight import sight


def cave_views(board: Board, area: Set[Hex], tally: Tally[Hex]) -> Iterator[float]:
    """The sites that see each hex, out to 16, are counted into `tally`.

    The share done is yielded after each site.
    """
    sites, judge = [each for each in cave_sites(board) if each.hex in area], sight(board)
    for done, site in enumerate(sites, 1):
        near = (
            hex
            for hex in area
            if abs(hex.column - site.hex.column) <= FURTHEST and in_arc(board, site, hex.centre)
        )
        tally.update(
            hex
            for hex in near
            if hex.range_to(site.hex) <= FURTHEST
            and judge.line(site, Location(hex), in_full=False).likely_clear
        )
        yield done / len(sites)
