"""Keeping a copy of a file that holds more than the program would write back."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from kakazu_gt.errors import BadInput
from kakazu_gt.files.disk import check_writable, fingerprint, real_path, write_whole
from kakazu_gt.files.history_text import read_apart, sound_part
from kakazu_gt.files.position import parse_game
from kakazu_gt.reading.document import MAX_BYTES, Node
from kakazu_gt.reading.text_files import read_file, read_text


def keep_original(path: Path, always: bool = False) -> Path | None:
    """A file with comments, or with a history that could not be read, is copied to NAME.original.yaml.

    It gives the copy, if one was needed. An earlier copy is never replaced.
    """
    check_writable(path)
    path = real_path(path)
    if not (path.exists() and path.stat().st_size and (always or _holds_more(path))):
        return None
    copy = next(each for each in _names(path) if not each.exists() or fingerprint(each) == fingerprint(path))
    if not copy.exists():
        write_whole(copy, read_file(path, MAX_BYTES), like=path)
    return copy


def _names(path: Path) -> Iterator[Path]:
    yield path.with_stem(f"{path.stem}.original")
    for number in count(2):
        yield path.with_stem(f"{path.stem}.original-{number}")


def _holds_more(path: Path) -> bool:
    """Any '#' that is not part of a key or a value starts a comment."""
    try:
        position, history = read_apart(path)
        root = parse_game(position, str(path))
        if sound_part(history, root).warning:
            return True
        in_history = "".join(history.lines).count("#") if history else 0
        return read_text(path).count("#") > _hashes(root) + in_history
    except BadInput:
        return True  # There is no telling what it holds.


def _hashes(node: Node) -> int:
    parts = [*(node.list_value or ()), *(each for pair in node.pairs_value or () for each in pair)]
    return (node.text_value or "").count("#") + sum(map(_hashes, parts))
