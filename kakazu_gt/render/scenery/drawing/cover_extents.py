"""How far a hex's cover reaches from its dot. LOS is judged by the same extents, so the picture agrees."""

from functools import cache
from typing import NamedTuple

from kakazu_gt.board import SPOKES, Board, Terrain
from kakazu_gt.hexgrid import Hex
from kakazu_gt.render.scene import HEX_HEIGHT
from kakazu_gt.render.scenery.drawing.geometry import turned

_TENTH = HEX_HEIGHT / 20
_HEADINGS = [turned(spoke / SPOKES - 1 / 3) for spoke in range(SPOKES)]  # from the top left corner
_QUARTER = SPOKES // 4
_LEAST = 3  # Cover always lies round the dot, so that it shows.


class Oblong(NamedTuple):
    """An oblong's `middle` is measured from the dot, and its `length` runs along `heading`."""

    middle: complex
    heading: complex
    length: float
    width: float


class Reach(NamedTuple):
    """The cover lies behind a line square to each spoke, at these distances from the dot."""

    distances: list[float]

    def towards(self, heading: complex) -> float:
        """This is how far the edge lies in one direction."""
        return min(self.distances[spoke] / slant for spoke, slant in _slants(heading))

    def corners(self) -> list[complex]:
        """The corners of the cover's outline are measured from the dot."""
        between = [turned((spoke + 0.5) / SPOKES - 1 / 3) for spoke in range(SPOKES)]
        return [heading * self.towards(heading) for heading in between]

    def oblong(self) -> Oblong:
        """This is the smallest oblong that holds the cover."""
        oblongs = [self._oblong_along(spoke) for spoke in range(SPOKES // 2)]
        return min(oblongs, key=lambda each: (round(each.length * each.width), each.width))

    def _oblong_along(self, spoke: int) -> Oblong:
        ahead, right, behind, left = (self.distances[(spoke + n * _QUARTER) % SPOKES] for n in range(4))
        heading = _HEADINGS[spoke]
        return Oblong(
            heading * complex(ahead - behind, right - left) / 2, heading, ahead + behind, right + left
        )


@cache
def _slants(heading: complex) -> list[tuple[int, float]]:
    """Each spoke that leans towards the heading comes with the cosine of the angle between them."""
    slants = ((heading / spoke).real for spoke in _HEADINGS)
    return [(spoke, slant) for spoke, slant in enumerate(slants) if slant > 0.1]


def reach_of(board: Board, hex: Hex, kind: Terrain) -> Reach | None:
    """A map need not say how far its cover reaches."""
    extents = board.extents.get((hex, kind))
    return Reach([max(each.furthest, _LEAST) * _TENTH for each in extents]) if extents else None
