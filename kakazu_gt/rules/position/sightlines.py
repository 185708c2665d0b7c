"""Lines of sight in a position, which are kept until rubble or a screen changes them."""

from functools import lru_cache, partial

from kakazu_gt.board import Board
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.position.caching import per_position
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.sight.screens import Screen, Screens
from kakazu_gt.rules.sight.sight import Sight, sight

_MOST_LINES, _MOST_VERDICTS = 2048, 8192


class Sightlines:
    """`line` gives the whole ruling between two Locations. `sees` is quicker, and gives only yes or no."""

    def __init__(self, judge: Sight, screens: Screens) -> None:
        self.line = lru_cache(_MOST_LINES)(partial(judge.line, screens=screens))
        self.sees = lru_cache(_MOST_VERDICTS)(partial(_is_clear, judge, screens))


@per_position
def sightlines(view: Situation) -> Sightlines:
    return _over(board_of(view), frozenset(screens_of(view).items()))


@lru_cache(maxsize=3)
def _over(board: Board, screens: frozenset[tuple[Hex, Screen]]) -> Sightlines:
    return Sightlines(sight(board), dict(screens))


def _is_clear(judge: Sight, screens: Screens, origin: Location, to: Location) -> bool:
    return judge.line(origin, to, in_full=False, screens=screens).likely_clear
