"""Starting the window."""

import os
import signal
import sys
from typing import Any

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon, QPixmapCache
from PySide6.QtWidgets import QApplication

from kakazu_gt.board import Board
from kakazu_gt.files.opening import Read
from kakazu_gt.garbage import keep_sweeps_short
from kakazu_gt.reading.paths import RESOURCES
from kakazu_gt.render.scenery import cache
from kakazu_gt.ui.background import Worker
from kakazu_gt.ui.housekeeping import Importer, Sweeper
from kakazu_gt.ui.libraries import ADVICE
from kakazu_gt.ui.window import Window

_STYLE_KILOBYTES = 3000  # Qt keeps its pictures of buttons and icons.
_IN_THE_DARK = """
QCheckBox::indicator:unchecked:enabled, QListView::indicator:unchecked {
    border: 1px solid #8a8f96; width: 11px; height: 11px; margin: 1px
}
QPushButton:checked, QToolButton:checked { background: palette(highlight); color: palette(highlighted-text) }
"""


def run(asked: Read | None) -> int:
    app = start_application()
    window = Window(asked)
    worker = work_in_background(window)

    def handle_error(*error: Any) -> None:
        from kakazu_gt.ui.error_handler import ErrorHandler  # Late, for a quick start.

        sys.excepthook = ErrorHandler(window, window.session)
        sys.excepthook(*error)

    sys.excepthook = handle_error
    window.show()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C.
    status = app.exec()
    worker.stop()
    return status


def work_in_background(window: Window) -> Worker:
    """Without this, as in most tests, the window does its long work on the spot."""
    window.view.scenery.in_background = True
    cache.draw_elsewhere = _draw_elsewhere
    QPixmapCache.setCacheLimit(_STYLE_KILOBYTES)
    importer = Importer(window)
    window.view.first_painted.connect(lambda: QTimer.singleShot(0, importer, importer.go_on))
    Sweeper(window)
    return Worker()


def _draw_elsewhere(board: Board) -> bytes | None:
    from kakazu_gt.ui.view.terrain_worker import drawn_by_a_worker  # Late, for a quick start.

    return drawn_by_a_worker(board)


def start_application() -> QApplication:
    keep_sweeps_short()
    qInstallMessageHandler(_explain_failure)
    # Fusion follows the system's light or dark theme everywhere. `setStyle` would slow the start.
    app = QApplication(["kakazu-gt", "-style", "Fusion"])
    qInstallMessageHandler(None)
    app.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    app.setDesktopFileName("kakazu-gt")
    suit_theme(app)
    app.styleHints().colorSchemeChanged.connect(lambda: QTimer.singleShot(0, lambda: suit_theme(app)))
    return app


def suit_theme(app: QApplication) -> None:
    """In the dark, Fusion's empty tick boxes vanish, and its pressed buttons look like the others."""
    sheet = _IN_THE_DARK if app.palette().window().color().lightness() < 128 else ""
    if sheet != app.styleSheet():
        app.setStyleSheet(sheet)


def _explain_failure(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    """Qt aborts when it cannot reach the display, advising a reinstall that would not help."""
    if kind != QtMsgType.QtFatalMsg:
        if "xcb-cursor0" not in message:  # Qt blames this library, whichever is missing.
            print(message, file=sys.stderr)
        return
    print(
        "kakazu-gt: Qt cannot open a window. Either the display is out of reach, or a system library is "
        f"missing. {ADVICE}\nFor a picture without a window, use: kakazu-gt export KR -o kr.png",
        file=sys.stderr,
        flush=True,
    )
    os._exit(2)
