"""What the window sees to while nobody is waiting for it: importing the rest of itself, and sweeping."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QGuiApplication, QWindow

import kakazu_gt.ui
from kakazu_gt import garbage
from kakazu_gt.ui.background import Job

_AFTER_THE_START_MS = 400
_LULL_MS = 15_000


class Importer(QObject):
    """What the start left out is imported a module at a time, so that other work can cut in."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.done = False
        self._job, self._left = Job(self), _imports()
        QTimer.singleShot(_AFTER_THE_START_MS, self, self._go_on)

    def _go_on(self, more: bool = True) -> None:
        self.done = not more
        if more:
            left = self._left
            self._job.start(lambda _: next(left, None) is not None, self._go_on)


def _imports() -> Iterator[object]:
    for module in walk_packages(kakazu_gt.ui.__path__, "kakazu_gt.ui."):
        yield import_module(module.name)
    for name in ("play.engine", "files.records", "solo"):
        yield import_module(f"kakazu_gt.{name}")


class Sweeper(QObject):
    """A sweep of everything takes tenths of a second on any thread, so it waits until the user is still."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lull = QTimer(self, singleShot=True, interval=_LULL_MS)
        self.lull.timeout.connect(garbage.sweep_old)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._listen_to)

    def put_off(self) -> None:
        self.lull.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.isInputEvent():
            self.put_off()
        return False

    def _listen_to(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)
