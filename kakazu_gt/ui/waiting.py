"""Waiting with the window alive."""

from PySide6.QtCore import QEventLoop, QTimer


def wait(seconds: float = 0) -> None:
    """The window goes on painting. Clicks and keys are kept until afterwards."""
    loop = QEventLoop()
    QTimer.singleShot(max(0, round(1000 * seconds)), loop, loop.quit)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
