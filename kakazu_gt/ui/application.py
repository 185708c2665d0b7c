"""Starting the window."""

import signal

from PySide6.QtWidgets import QApplication

from kakazu_gt.ui.window import Window


def run(map: str | None) -> int:
    app = QApplication(["kakazu-gt"])
    app.setStyle("Fusion")  # It follows the system's light or dark theme everywhere.
    window = Window(map)
    window.show()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C.
    return app.exec()
