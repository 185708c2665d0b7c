"""A copy of each game that has unsaved changes. It is deleted only once the game is saved."""

import json
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from kakazu_gt.files.paths import data_folder
from kakazu_gt.files.saving import save_game
from kakazu_gt.files.writing import make_folder
from kakazu_gt.game.state import Game


class Autosave:
    """Each has a file of its own, locked while in use, so that two windows never write over each other."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file or _folder() / f"{secrets.token_hex(6)}.yaml"
        self._card = self.file.with_suffix(".json")
        self._lock = QLockFile(str(self.file.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # Only its owner's death frees it.

    @property
    def title(self) -> str:
        return f"{self._detail('title') or 'A game'} ({datetime.fromtimestamp(self.time):%d %b, %H:%M})"

    @property
    def time(self) -> float:
        with suppress(OSError):
            return self.file.stat().st_mtime
        return 0

    @property
    def origin(self) -> Path | None:
        """The file that the game was opened from, unless that has been saved again since."""
        with suppress(OSError):
            if (name := self._detail("file")) and Path(name).stat().st_mtime <= self.time:
                return Path(name)
        return None

    def claim(self) -> bool:
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, game: Game, origin: Path | None) -> None:
        make_folder(self.file.parent)
        self.claim()
        save_game(game, self.file)
        title = f"{origin.stem if origin else game.name or game.board.name}: {game.moment}"
        with suppress(OSError):  # The game is whole without it.
            self._card.write_text(json.dumps({"title": title, "file": str(origin or "")}), encoding="utf-8")

    def discard(self) -> None:
        for file in (self.file, self._card):
            with suppress(OSError):
                file.unlink()
        self.release()

    def _detail(self, key: str) -> str:
        with suppress(OSError, ValueError, KeyError, TypeError):
            return str(json.loads(self._card.read_text(encoding="utf-8"))[key])
        return ""


def unsaved_games() -> list[Autosave]:
    """Those that no window has open, the newest first."""
    free = [each for each in map(Autosave, _folder().glob("*.yaml")) if each.claim()]
    for each in free:
        each.release()
    return sorted(free, key=lambda each: -each.time)


def _folder() -> Path:
    return data_folder() / "unsaved"
