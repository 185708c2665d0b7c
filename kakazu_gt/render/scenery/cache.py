"""Keeps display lists on disk, since importing shapely and drawing take longer than the window's start."""

import hashlib
import os
import sys
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths

from kakazu_gt.board import Board
from kakazu_gt.render.scenery.display import Scenery

MAX_FILES = 12


def scenery_of(board: Board) -> Scenery:
    """The board's terrain picture: from the cache if it is there, else drawn and kept."""
    key = hashlib.sha256(_code_version() + _facts(board)).hexdigest()[:32]
    file = cache_folder() / f"{key}.scenery"
    packed = _read(file)
    if packed is None:
        from kakazu_gt.render.scenery.drawing import draw  # Late, because it imports shapely.

        packed = draw(board)
        _write(file, packed)
    return Scenery(packed)


def cache_folder() -> Path:
    if home := os.environ.get("KAKAZU_GT_HOME"):
        return Path(home, "cache")
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericCacheLocation)
    return Path(shared, "kakazu-gt")


def _facts(board: Board) -> bytes:
    """All that the picture depends on."""
    hexes = [
        (*hex, board.levels[hex], board.corners.get(hex), " ".join(sorted(terrain)))
        for hex, terrain in board.terrain.items()
    ]
    hexsides = [(*one, *other, " ".join(sorted(kinds))) for (one, other), kinds in board.hexsides.items()]
    return repr((hexes, sorted(hexsides), sorted(board.exits))).encode()


@cache
def _code_version() -> bytes:
    """The drawing code itself, so that there is no version number to forget to raise."""
    if getattr(sys, "frozen", False):  # A bundle has no sources, but each build is a new program file.
        program = Path(sys.executable).stat()
        return f"{program.st_size} {program.st_mtime_ns}".encode()
    package = Path(__file__).parents[2]
    patterns = ("render/scenery/**/*.py", "render/scene.py", "board/*.py", "hexgrid/*.py")
    return b"".join(file.read_bytes() for pattern in patterns for file in sorted(package.glob(pattern)))


def _checksum(file: Path, packed: bytes) -> bytes:
    """Covers the name too, which catches an empty file and one copied over another."""
    return zlib.crc32(packed, zlib.crc32(file.name.encode())).to_bytes(4)


def _read(file: Path) -> bytes | None:
    try:
        data = file.read_bytes()
    except OSError:
        return None
    checksum, packed = data[:4], data[4:]
    if checksum != _checksum(file, packed):
        return None
    with suppress(OSError):
        os.utime(file)  # The files longest unused are the first to go.
    return packed


def _write(file: Path, packed: bytes) -> None:
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        whole_or_nothing = QSaveFile(str(file))
        if whole_or_nothing.open(QIODevice.OpenModeFlag.WriteOnly):
            whole_or_nothing.write(_checksum(file, packed) + packed)
            whole_or_nothing.commit()
        by_last_use = sorted(file.parent.glob("*.scenery"), key=lambda each: each.stat().st_mtime_ns)
        for old in by_last_use[:-MAX_FILES]:
            old.unlink()
