"""A game as the window left it."""

from pathlib import Path
from typing import NamedTuple

from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.play.record import Record
from kakazu_gt.ui.autosave import Autosave


class Sitting(NamedTuple):
    """This is all that it takes to go on with a game that was left.

    `saved` is the state that its file holds, and `on_disk` is that file's fingerprint.
    """

    record: Record
    side: Side | None
    path: Path | None
    saved: Game | None
    on_disk: str
    autosave: Autosave
    autosaved_at: float = 0
    actions_before_view: int = 0
