"""A unit's Morale Level (A10.1)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.rules.landing.shore import fanatic

HIGHEST_MORALE = 10  # A.18


def morale_of(game: Situation, unit: Counter) -> int:
    """Fanatics add one (A10.8), and so do those with an unpinned Japanese leader (G1.41)."""
    assert isinstance(unit.type, InfantryType)
    inspired = not unit.is_leader and any(
        each.is_leader
        and each.side is unit.side is Side.JAPANESE
        and each.location == unit.location
        and not each.has(Status.PINNED, Status.BROKEN)
        for each in game.stacks[unit.hex]
    )
    return min(HIGHEST_MORALE, unit.type.morale + fanatic(game.board, unit) + inspired)
