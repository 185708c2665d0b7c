"""The window's end of the process that draws terrain."""

import os
import pickle
import subprocess
import sys
from threading import current_thread, main_thread

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

from kakazu_gt.board import Board
from kakazu_gt.render.scenery import Scenery
from kakazu_gt.render.scenery.worker import SIZE

_IDLE_MS = 120_000  # It stays for a run of corrections, and then gives its memory back.


class TerrainWorker(QObject):
    """The worker draws one board at a time, and of those asked for meanwhile only the last.

    It gives `drawn` with a board and its scenery, or `failed` if the process cannot start or dies.
    """

    drawn = Signal(object, object)
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._in_hand: Board | None = None
        self._next: Board | None = None
        self.process = QProcess(self)
        self.process.setStandardErrorFile(QProcess.nullDevice())  # The window meets any fault again itself.
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.errorOccurred.connect(self._give_up)
        self.process.finished.connect(self._give_up)
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self.stop)

    def draw(self, board: Board) -> None:
        if self._in_hand:
            self._next = board
            return
        self._in_hand, self._next = board, None
        self._idle.stop()
        if self.process.state() == QProcess.ProcessState.NotRunning:
            self._start()
        if self._in_hand:  # A start can fail at once.
            self.process.write(pickle.dumps(board))

    def stop(self) -> None:
        """Any drawing in hand is dropped. The next `draw` starts the process again."""
        self._in_hand = self._next = None
        self.process.kill()
        self.process.waitForFinished()

    def _start(self) -> None:
        arguments, variables = _command()
        environment = QProcessEnvironment.systemEnvironment()
        for name, value in variables.items():
            environment.insert(name, value)
        self.process.setProcessEnvironment(environment)
        self.process.start(sys.executable, arguments)

    def _read(self) -> None:
        header = self.process.peek(SIZE.size).data()
        if not self._in_hand or len(header) < SIZE.size:
            return
        (size,) = SIZE.unpack(header)
        if self.process.bytesAvailable() < SIZE.size + size:
            return
        self.process.skip(SIZE.size)
        scenery = Scenery(bytes(self.process.read(size).data()))
        board, self._in_hand = self._in_hand, None
        self._idle.start()
        if self._next:
            self.draw(self._next)
        self.drawn.emit(board, scenery)

    def _give_up(self) -> None:
        if self._in_hand:
            self._in_hand = self._next = None
            # Later, since this may be the middle of painting.
            QTimer.singleShot(0, self, self.failed.emit)


def drawn_by_a_worker(board: Board) -> bytes | None:
    """Long work waits for a process of its own, since drawing would leave 40 MB in the window's for good."""
    if current_thread() is main_thread():
        return None
    arguments, variables = _command()
    try:
        command, environment = [sys.executable, *arguments], os.environ | variables
        done = subprocess.run(
            command, input=pickle.dumps(board), env=environment, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout[SIZE.size :] or None


def _command() -> tuple[list[str], dict[str, str]]:
    """The worker has these arguments and variables. It imports what the window did, and nothing nearby."""
    if getattr(sys, "frozen", False):
        return ["--terrain-worker"], {}
    return ["-P", "-m", "kakazu_gt", "--terrain-worker"], {"PYTHONPATH": os.pathsep.join(sys.path)}
