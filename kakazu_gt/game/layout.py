"""How a game's picture is made when it is exported."""

from dataclasses import dataclass
from typing import NamedTuple


class Fit(NamedTuple):
    """A fit maps the lattice to a board image: x = a·across + c·down + e, y = b·across + d·down + f."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float


PUBLIC = "public"  # The view that has only what both sides know.


@dataclass(frozen=True)
class Layout:
    """The field names are a game file's keys.

    An empty `area` is the play area, and an empty `side` the saved view. `width` is in millimetres; at 0 a
    hex is 15. `board` is an image to lie under the overlays, `art` percent strong.
    """

    area: str = ""
    layers: tuple[str, ...] = ("default",)
    side: str = ""
    width: float = 0
    dpi: int = 150
    title: bool = False
    legend: bool = False
    north: bool = False
    grey: bool = False
    board: str = ""
    fit: Fit | None = None
    art: int = 100
    counters: bool = True
    zones: bool = True
    arrows: bool = True
