"""The window's three modes, and which of them suits what has been opened."""

from enum import Enum

from kakazu_gt.game.situation import Situation


class Mode(Enum):
    EXPLORE = "explore"
    PLAY = "play"
    DESIGN = "design"


def mode_for(view: Situation, playing: bool, present: Mode) -> Mode:
    """A bare map or an empty game stays in Design, since the first stroke there begins a game."""
    if view.turn or view.counters or view.caves or view.opponent:
        return Mode.PLAY
    if present is Mode.DESIGN or view.zones or view.arrows:
        return Mode.DESIGN
    return Mode.PLAY if playing else Mode.EXPLORE
