"""Waiting with the window alive."""

from PySide6.QtCore import QEventLoop, QTimer

from kakazu_gt.ui.background import Job


def wait(seconds: float = 0) -> None:
    """The window goes on painting. Clicks and keys are kept until afterwards."""
    loop = QEventLoop()
    QTimer.singleShot(max(0, round(1000 * seconds)), loop, loop.quit)
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def wait_for(job: Job) -> None:
    """This is like `wait`, until the job has ended or been cancelled."""
    loop = QEventLoop()
    job.changed.connect(loop.quit)
    while job.busy:
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    job.changed.disconnect(loop.quit)
