"""The cache folder. Failing to read or write a file in it only makes things slower."""

import os
import zlib
from contextlib import suppress

from PySide6.QtCore import QIODevice, QSaveFile

from kakazu_gt.reading.paths import cache_folder


def read(name: str) -> bytes | None:
    """A file that is missing or damaged reads as None."""
    file = cache_folder() / name
    try:
        with file.open("rb", buffering=0) as stream:
            checksum, data = stream.read(4), stream.read()
    except OSError:
        return None
    if checksum != _checksum(name, data):
        return None
    with suppress(OSError):
        os.utime(file)  # The files longest unused are the first to go.
    return data


def write(name: str, data: bytes, most: int) -> None:
    """Of the files with this suffix, only the `most` that were last used are kept."""
    file = cache_folder() / name
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        whole_or_nothing = QSaveFile(str(file))
        if whole_or_nothing.open(QIODevice.OpenModeFlag.WriteOnly):
            whole_or_nothing.write(_checksum(name, data) + data)
            whole_or_nothing.commit()
        by_last_use = sorted(file.parent.glob(f"*{file.suffix}"), key=lambda each: each.stat().st_mtime_ns)
        for old in by_last_use[:-most]:
            old.unlink()


def _checksum(name: str, data: bytes) -> bytes:
    """The checksum covers the name too, which catches an empty file and one copied over another."""
    return zlib.crc32(data, zlib.crc32(name.encode())).to_bytes(4)
