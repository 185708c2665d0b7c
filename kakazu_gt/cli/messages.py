"""What several commands say as they open or write a game."""

import sys
from pathlib import Path

from kakazu_gt.files.games import load_record
from kakazu_gt.play.record import Record


def opened_record(name: str) -> Record:
    """Any warning about the game's history goes to standard error."""
    record, _, warning = load_record(name)
    if warning:
        print(f"kakazu-gt: {name}: {warning}", file=sys.stderr)
    return record


def wrote(path: Path, original: Path | None) -> str:
    return f"Wrote {path}" + (f", and kept the earlier file as {original}" if original else "")
