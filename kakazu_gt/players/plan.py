"""What a player means to do."""

from typing import NamedTuple

from kakazu_gt.play.action import Action


class Plan(NamedTuple):
    """A plan is an action, and one plain sentence for the replay that says `why`."""

    action: Action
    why: str
