"""Making a mode ready without holding the window."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from kakazu_gt.ui.background import Job, Later, Worker
from kakazu_gt.ui.housekeeping import import_engine

Step = Callable[[], object]


class Preparation(QObject):
    """The engine is imported in the background, and the `steps` then follow, each in a turn of its own.

    It only saves time: whatever is wanted sooner is built on the spot, as everything is with no worker.
    """

    def __init__(self, parent: QObject, *steps: Step) -> None:
        super().__init__(parent)
        self._steps = list(steps)
        self._importing, self._stepping = Job(self), Later(self, self._step)
        self._then: Step | None = None

    @property
    def under_way(self) -> bool:
        return self._importing.busy or self._stepping.isActive()

    def begin(self) -> None:
        if Worker.current and self._steps and not self.under_way:
            self._importing.start(lambda _: import_engine(), lambda _: self._stepping.ask())

    def when_ready(self, then: Step) -> None:
        if Worker.current and self._steps:
            self._then = then
            self.begin()
        else:
            then()

    def drop_request(self) -> None:
        self._then = None

    def _step(self) -> None:
        if self._steps:
            self._steps.pop(0)()
            self._stepping.ask()
        elif then := self._then:
            self._then = None
            then()


def import_play() -> object:
    from kakazu_gt.ui.play import play_panel, prompt_line, score_bar
    from kakazu_gt.ui.setup import setup_panel
    from kakazu_gt.ui.view import game_overlay
    from kakazu_gt.ui.window import game_commands, game_controls

    return play_panel, prompt_line, score_bar, setup_panel, game_overlay, game_commands, game_controls


def import_design() -> object:
    from kakazu_gt.ui.design import design_panel

    return design_panel
