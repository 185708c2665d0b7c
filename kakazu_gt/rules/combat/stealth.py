"""How easily a unit hides: its size, and whether it is Inexperienced, Lax or Stealthy (A11.17, A19.3)."""

from kakazu_gt.game.counters import Counter, inexperienced
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.rules.combat.morale import company_of, face_of, good_order, is_heroic


def is_inexperienced(game: Situation, unit: Counter) -> bool:
    """Any unbroken leader steadies the Green troops that are with him (A19.3)."""
    led = any(each.is_leader and not each.has(Status.BROKEN) for each in company_of(game, unit))
    return inexperienced([unit], led)


def is_lax(game: Situation, unit: Counter) -> bool:
    """The Inexperienced are Lax, and so are berserkers (A15.432) and a Banzai Charge (G1.6)."""
    if not unit.is_infantry:
        return False
    return face_of(unit).lax or unit.has(Status.BERSERK, Status.BANZAI) or is_inexperienced(game, unit)


def is_stealthy(game: Situation, unit: Counter) -> bool:
    """Heroes and the better Japanese are Stealthy while they are in Good Order, unless they are Lax."""
    return good_order(unit) and (face_of(unit).stealthy or is_heroic(unit)) and not is_lax(game, unit)


def unit_size(unit: Counter) -> int:
    """A squad has a Unit Size of 3, a half-squad or crew 2, and a SMC 1 (A1.6)."""
    return unit.half_squads + 1
