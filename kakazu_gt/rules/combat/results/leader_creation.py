"""The Leader Creation table (A18.2)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.cases import drms_that_apply
from kakazu_gt.rules.combat.morale import morale_of
from kakazu_gt.rules.ruling import Term

_LEADERS = ((1, "us-leader-8-1"), (3, "us-leader-8-0"), (5, "us-leader-7-0"), (6, "us-leader-6+1"))


def leader_creation_drms(game: Situation, unit: Counter, was_broken: bool) -> list[Term]:
    """The morale is that which the unit had as it rolled its 2 (A18.2)."""
    morale = morale_of(game, unit.marked(Status.BROKEN) if was_broken else unit)
    causes = (
        (True, -1, "American"),
        (morale >= 8, -1, "morale 8 or more"),
        (morale <= 6, 1, "morale 6 or less"),
        (was_broken, 1, "it was broken"),
    )
    return drms_that_apply(causes, "A18.2")


def leader_created(final: int) -> str | None:
    """The result is the id of the new leader's type, if there is one."""
    return next((id for most, id in _LEADERS if final <= most), None)
