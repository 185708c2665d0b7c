"""The files that were last opened or saved."""

import json
from contextlib import suppress
from pathlib import Path
from time import time

from kakazu_gt.ui.settings import Settings

MOST_RECENT = 8


class RecentFiles:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def names(self) -> list[str]:
        """The latest comes first."""
        with suppress(ValueError, TypeError):
            return [str(each) for each in json.loads(self._settings.text("recent"))]
        return []

    @property
    def latest_time(self) -> float:
        with suppress(ValueError):
            return float(self._settings.text("recent_at"))
        return 0

    @property
    def latest_folder(self) -> str:
        return next((str(Path(each).parent) for each in self.names), "")

    def add(self, path: Path) -> None:
        names = list(dict.fromkeys([str(path), *self.names]))
        self._settings.set("recent", json.dumps(names[:MOST_RECENT]))
        self._settings.set("recent_at", str(time()))
        self._settings.save()
