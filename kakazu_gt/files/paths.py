"""Where data lives. Ours is inside the package once installed, and beside it in a checkout."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
RESOURCES = _ROOT / "resources"


def data_folder() -> Path:
    """For what the player makes but does not name: autosaves, corrections and the error log."""
    return Path(os.environ.get("KAKAZU_GT_HOME") or user_data_path("kakazu-gt", appauthor=False))
