"""Keeps display lists on disk, since importing shapely and drawing take longer than the window's start."""

import hashlib
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from kakazu_gt.board import Board
from kakazu_gt.render import disk_cache
from kakazu_gt.render.scenery.display_list import Scenery
from kakazu_gt.render.scenery.steps import Steps

MAX_FILES = 12

# The window sets this, to have a board drawn by another process. It gives None if it cannot.
draw_elsewhere: Callable[[Board], bytes | None] | None = None


def scenery_of(board: Board, keeps_paths: bool = True) -> Scenery:
    """A board's terrain picture comes from the cache or, if it is not there, is drawn and kept."""
    return Scenery(packed_scenery(board), keeps_paths)


def cached_scenery(board: Board) -> Scenery | None:
    packed = disk_cache.read(_name(board))
    return None if packed is None else Scenery(packed)


def packed_scenery(board: Board, steps: Steps | None = None) -> bytes:
    packed = disk_cache.read(name := _name(board))
    if packed is None and draw_elsewhere:
        packed = draw_elsewhere(board)
    if packed is None:
        from kakazu_gt.render.scenery.drawing import draw  # Late, because it imports shapely.

        packed = draw(board, steps)
        disk_cache.write(name, packed, MAX_FILES)
    return packed


def _name(board: Board) -> str:
    return f"{hashlib.sha256(_code_version() + _facts(board)).hexdigest()[:32]}.scenery"


def _facts(board: Board) -> bytes:
    """The facts are all that the picture depends on."""
    hexes = [
        (*hex, board.levels[hex], board.corners.get(hex), " ".join(sorted(terrain)))
        for hex, terrain in board.terrain.items()
    ]
    hexsides = [(*one, *other, " ".join(sorted(kinds))) for (one, other), kinds in board.hexsides.items()]
    crossings = sorted((kind, sorted(crossed)) for kind, crossed in board.crossings.items())
    cover = [
        crossings,
        *(sorted(each.items()) for each in (board.buildings, board.clearances, board.extents)),
    ]
    return repr((hexes, sorted(hexsides), sorted(board.exits), cover)).encode()


@cache
def _code_version() -> bytes:
    """The drawing code is its own version, so that there is no number to forget to raise."""
    if getattr(sys, "frozen", False):  # A bundle has no sources, but each build is a new program file.
        program = Path(sys.executable).stat()
        return f"{program.st_size} {program.st_mtime_ns}".encode()
    package = Path(__file__).parents[2]
    patterns = ("render/scenery/**/*.py", "render/scene.py", "board/*.py", "hexgrid/*.py")
    return b"".join(file.read_bytes() for pattern in patterns for file in sorted(package.glob(pattern)))
