"""Reading a file of limited size, in whichever encoding an editor saved it."""

from math import inf
from pathlib import Path
from typing import IO

from kakazu_gt.errors import quoted
from kakazu_gt.reading.document import MAX_BYTES, BadFile, Node, parse_document, too_large

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_document(path: Path) -> Node:
    return parse_document(read_text(path), str(path))


def read_text(path: Path) -> str:
    return decoded(read_file(path, MAX_BYTES), str(path))


def decoded(data: bytes, name: str, fallback: str = "cp1252") -> str:
    """What fits no encoding is read in the `fallback`, since the stray bytes may be only in a comment."""
    if data.startswith(b"!VCS") or (data.startswith(b"PK\3\4") and b"savedGame" in data):
        raise BadFile(f"{name} is a VASL saved game, which kakazu-gt cannot read.")
    from charset_normalizer import from_bytes  # Late, since a start with KR or GT does not need it.

    # The first encoding that fits is taken. Judged by its looks, a short or accented file is misread.
    text = from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=inf, preemptive_behaviour=False
    ).best()
    return data.decode(fallback, errors="replace") if text is None else str(text)


def read_shipped(path: Path) -> Node:
    """A shipped file is one of the program's own."""
    return parse_document(path.read_text("utf-8"), str(path))


def read_file(path: Path, most: int) -> bytes:
    try:
        with path.open("rb") as file:
            return read_at_most(file, most, path)
    except BadFile:
        raise
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError:
        raise BadFile(f"{quoted(str(path))} cannot be the name of a file.") from None


def read_at_most(file: IO[bytes], most: int, path: Path | str) -> bytes:
    data = file.read(most + 1)
    if len(data) > most:
        raise too_large(path, most)
    return data
