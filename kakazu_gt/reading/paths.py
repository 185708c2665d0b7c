"""Where every folder is. `KAKAZU_GT_HOME` gathers all that are the player's into one."""

import os
import sys
from pathlib import Path

from platformdirs import user_cache_path, user_config_path, user_data_path
from platformdirs.unix import Unix

_NAME = "kakazu-gt"

# Our own data is inside the package once installed, and beside it in a checkout.
_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent

MAPS = _ROOT / "maps"
RESOURCES = _ROOT / "resources"
EXAMPLES, SCENARIOS = RESOURCES / "examples", RESOURCES / "scenarios"
README = _ROOT / "README.md"  # It lists the manual's pages, which are in docs/ beside it.


def data_folder() -> Path:
    """The folder holds what the player makes but does not name: autosaves, corrections and the error log."""
    return _home() or user_data_path(_NAME, appauthor=False)


def cache_folder() -> Path:
    home = _home()
    return home / "cache" if home else user_cache_path(_NAME, appauthor=False)


def settings_file() -> Path:
    """The file is where Qt keeps an INI file, which on macOS is where Linux does."""
    if sys.platform == "win32":
        folder = user_config_path(_NAME, appauthor=False, roaming=True)
    else:
        folder = Unix(_NAME).user_config_path
    return (_home() or folder) / "settings.ini"


def _home() -> Path | None:
    home = os.environ.get("KAKAZU_GT_HOME")
    return Path(home) if home else None
