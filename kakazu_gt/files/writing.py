"""Writing YAML as a player would type it, and files whole or not at all."""

import json
import os
import re
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from kakazu_gt.board.corrections import Fix, HexFix
from kakazu_gt.errors import BadInput

_UNPRINTABLE = re.compile("[\x7f-\xa0\u2028\u2029\u202f\ufeff\ufffe\uffff]")


def write_whole(path: Path, data: bytes) -> None:
    """Raises `BadInput` if it cannot, and then any earlier file is as it was."""
    draft = None
    try:
        target = path.resolve()
        with tempfile.NamedTemporaryFile(dir=target.parent, prefix=".saving-", delete=False) as file:
            draft = Path(file.name)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(target.stat().st_mode if target.exists() else 0o644)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            if draft:
                draft.unlink()
        raise BadInput(f"Cannot save {path}: {error.strerror}. Any earlier file there is unharmed.") from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"Cannot make {folder}: {error.strerror}.") from None


def quoted_text(text: str) -> str:
    """A JSON string is a YAML one, so whatever a player typed stays text."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))


def pairs(values: Mapping[str, object]) -> list[str]:
    """Leaving out all that is empty, false or zero."""
    return [f"{key}: {'true' if value is True else value}" for key, value in values.items() if value]


def inline(values: Mapping[str, object]) -> str:
    return "{" + ", ".join(pairs(values)) + "}"


def bracketed(items: Iterable[str]) -> str:
    return "[" + ", ".join(items) + "]"


def bulleted(lists: Mapping[str, list[str]]) -> list[str]:
    """Each key, and then its items a line each. An empty list is left out."""
    lines = []
    for key, items in lists.items():
        if items:
            lines += [f"{key}:", *(f"  - {item}" for item in items)]
    return lines


def fix_text(fix: Fix) -> str:
    if isinstance(fix, HexFix):
        return inline({"hex": fix.place, "level": str(fix.level), "terrain": bracketed(sorted(fix.terrain))})
    return inline({"hexside": fix.place, "features": bracketed(sorted(fix.features))})
