"""Noticing that files may have changed."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

_SETTLE_MS = 200  # An editor saves in several steps.


class Watch(QObject):
    """`stirred` comes once the files are still, and never in the middle of a dialog, a menu or a drag."""

    stirred = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._files: list[Path] = []
        self._watcher = QFileSystemWatcher(self)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._watcher.fileChanged.connect(self.stir)
        self._watcher.directoryChanged.connect(self.stir)
        self._settling.timeout.connect(self._tell)

    def follow(self, files: Iterable[Path]) -> None:
        """Their folders are watched too, since many editors save by putting a new file in the old's place."""
        self._files = list(files)
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        if paths := {str(each) for file in self._files for each in (file, file.parent)}:
            self._watcher.addPaths(list(paths))

    def stir(self) -> None:
        if self._files and not self._settling.isActive():
            self._settling.start()

    def _tell(self) -> None:
        dragging = QApplication.mouseButtons() != Qt.MouseButton.NoButton
        if dragging or QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self.stir()
        elif self._files:
            self.follow(self._files)
            self.stirred.emit()
