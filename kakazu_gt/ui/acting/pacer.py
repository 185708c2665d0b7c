"""Showing the opponent's actions one at a time."""

from enum import Enum
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from kakazu_gt.overlays.trails import scene_of
from kakazu_gt.play.sequence.turns import sides_acting
from kakazu_gt.ui.session import Session
from kakazu_gt.ui.settings import Settings


class Speed(Enum):
    """A speed is the seconds for which each of the opponent's actions stays on show."""

    SLOW = 2.5
    NORMAL = 1.2
    FAST = 0.5
    INSTANT = 0


class Pacer(QObject):
    """The opponent thinks while its last action is on show, so what it does unseen takes no time of its own.

    `shown` gives the hexes of what has just been shown, in order.
    """

    shown = Signal(object)

    def __init__(self, session: Session, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._settings = session, settings
        self.speed = Speed.__members__.get(settings.text("opponent_speed"), Speed.NORMAL)
        self._shown_at, self._ready, self._skipping = 0.0, False, False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        session.changed.connect(self._follow)
        self._follow()

    def set_speed(self, speed: Speed) -> None:
        self.speed = speed
        self._settings.set("opponent_speed", speed.name)

    def skip(self) -> None:
        """The rest is played without a pause, until the player is next wanted."""
        self._skipping = self._session.thinking
        self._timer.start(0)

    def _follow(self) -> None:
        self._shown_at, self._ready = monotonic(), False
        if self._session.thinking:
            self._timer.start(0)
        else:
            self._skipping = False

    def _have_thought(self, ready: bool) -> None:
        self._ready = ready
        self._timer.start(0)

    def _go_on(self) -> None:
        session = self._session
        if not session.thinking:
            return
        seconds = 0 if self._skipping else self.speed.value * beats_on_show(session)
        left = self._shown_at + seconds - monotonic()
        if not self._ready:
            session.think(self._have_thought)
        elif left > 0:
            self._timer.start(round(1000 * left) + 1)
        else:
            session.show_progress()
            self.shown.emit(scene_of(session.view, session.news))


def beats_on_show(session: Session) -> float:
    """The opponent's action is on show for one to three beats, by how much there is to read.

    The start of a phase of its own has half a beat.
    """
    if lines := sum(not each.heading for each in session.news):
        return min(1 + (lines - 1) / 4, 3)
    return 0 if session.side in sides_acting(session.view) else 0.5
