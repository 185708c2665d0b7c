"""A unit's Morale Level (A10.1), its leadership (A10.7) and its ELR (A19.1)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.rules.landing.shore import fanatic
from kakazu_gt.rules.ruling import Term, drm, total
from kakazu_gt.rules.special import gt

HIGHEST_MORALE = 10  # A.18
USUAL_ELR = {Side.AMERICAN: 3, Side.JAPANESE: 4}  # These stand in where a game gives none.


def face_of(unit: Counter) -> InfantryType:
    """Infantry has the values of its type, or of its wounded side (A17.3)."""
    assert isinstance(unit.type, InfantryType)
    return unit.type.wounded_side if unit.is_smc and unit.has(Status.WOUNDED) else unit.type


def good_order(unit: Counter) -> bool:
    """Infantry is in Good Order unless it is broken, berserk, captured or held in Melee (A.7)."""
    return unit.is_infantry and not unit.has(Status.BROKEN, Status.BERSERK, Status.CAPTURED, Status.MELEE)


def leadership_of(leader: Counter) -> int:
    """A leader's DRM is one worse if he is wounded (A17.3). Whether he may use it now is not asked."""
    return face_of(leader).leadership


def is_fanatic(game: Situation, unit: Counter) -> bool:
    return unit.has(Status.FANATIC) or fanatic(game.board, unit)


def morale_of(game: Situation, unit: Counter) -> int:
    """The current Morale Level is that of the side that is up, with all that raises it."""
    return total(morale_terms(game, unit))


def morale_terms(game: Situation, unit: Counter) -> list[Term]:
    """The terms add up to the current Morale Level."""
    face = face_of(unit)
    if unit.has(Status.BERSERK):
        terms = [drm(HIGHEST_MORALE, "berserk morale", "A15.42")]
    elif unit.has(Status.BROKEN) and face.broken_morale is not None:
        terms = [drm(face.broken_morale, "broken morale", "A10.4")]
    else:
        terms = [drm(face.morale, "morale", "A10.1")]
    if is_fanatic(game, unit):
        terms.append(drm(1, "Fanatic", "A10.8"))
    if inspired(game, unit):
        terms.append(drm(1, "with a Japanese leader", "G1.41"))
    if (excess := total(terms) - HIGHEST_MORALE) > 0:
        terms.append(drm(-excess, "morale is 10 at most", "A.18"))
    return terms


def inspired(game: Situation, unit: Counter) -> bool:
    """An unpinned Japanese leader raises the morale of all with him but other leaders (G1.41)."""
    return not unit.is_leader and any(
        each.is_leader
        and each.side is unit.side is Side.JAPANESE
        and each.location == unit.location
        and not each.has(Status.PINNED, Status.BROKEN)
        for each in game.stacks.get(unit.hex, ())
    )


def elr_of(game: Situation, unit: Counter) -> int:
    """A unit's ELR is 5 if its morale is underlined (A19.13). GT5 fixes that of Japanese MMC."""
    assert unit.side
    if face_of(unit).underlined_morale:
        return 5
    if (fixed := gt.elr_fixed(game, unit)) is not None:
        return fixed
    given = game.scenario.of(unit.side).elr
    return USUAL_ELR[unit.side] if given is None else given
