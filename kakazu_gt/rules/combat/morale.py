"""A unit's Morale Level (A10.1), its leadership (A10.7) and its ELR (A19.1)."""

from collections.abc import Collection
from dataclasses import replace

from kakazu_gt.game.batteries import BatteryRecord
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.rules.combat.adjacency import together
from kakazu_gt.rules.combat.artillery.source_of_fire import caves_open_to, fired_from
from kakazu_gt.rules.landing.shore import aboard_a_craft, fanatic
from kakazu_gt.rules.ruling import Note, Term, drm, total
from kakazu_gt.rules.special import gt

HIGHEST_MORALE = 10  # A.18
HERO_MORALE, PASSENGER_MORALE = 9, 8  # A15.2, G12.122
USUAL_ELR = {Side.AMERICAN: 3, Side.JAPANESE: 4}  # These stand in where a game gives none.
ELR_ASSUMED = Note("assumed, since the game sets none", "A19.1")


def face_of(unit: Counter) -> InfantryType:
    """A unit's present values are its type's, unless it is heroic (A15.21) or wounded (A17.3)."""
    face = unit.type
    assert isinstance(face, InfantryType)
    if unit.has(Status.HEROIC):
        face = replace(face, firepower=1, normal_range=4, morale=max(HERO_MORALE, face.morale))
    return face.wounded_side if unit.is_smc and unit.has(Status.WOUNDED) else face


def is_heroic(unit: Counter) -> bool:
    return unit.is_hero or unit.has(Status.HEROIC)


def good_order(unit: Counter) -> bool:
    """Infantry is in Good Order unless it is broken, berserk, captured or held in Melee (A.7).

    A Dummy never is (A12.16).
    """
    real = unit.is_infantry and not unit.is_dummy
    return real and not unit.has(Status.BROKEN, Status.BERSERK, Status.CAPTURED, Status.MELEE)


def leadership_of(leader: Counter) -> int:
    """A leader's DRM is one worse if he is wounded (A17.3). Whether he may use it now is not asked."""
    return face_of(leader).leadership


def charging(game: Situation, unit: Counter) -> bool:
    """The unit is in a Banzai Charge, which ends with the Movement Phase though its morale lasts (A25.23)."""
    return unit.has(Status.BANZAI) and not unit.has(Status.BROKEN) and game.in_phase(Phase.MOVEMENT)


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
    elif aboard_a_craft(game, unit):
        terms = [drm(PASSENGER_MORALE, "morale aboard a landing craft", "G12.122")]
    elif unit.has(Status.BROKEN) and face.broken_morale is not None:
        terms = [drm(face.broken_morale, "broken morale", "A10.4")]
    else:
        terms = [drm(face.morale, "morale", "A10.1")]
    if is_fanatic(game, unit):
        terms.append(drm(1, "Fanatic", "A10.8"))
    if unit.has(Status.BANZAI) and not (unit.has(Status.BROKEN) or face.tank_hunter):  # G1.423
        terms.append(drm(1, "Banzai", "A25.23"))
    if inspired(game, unit):
        terms.append(drm(1, "with a Japanese leader", "G1.41"))
    if game.batteries and _under_friendly_shells(game, unit):
        terms.append(drm(-1, "in a friendly FFE", "C1.54"))
    if (excess := total(terms) - HIGHEST_MORALE) > 0:
        terms.append(drm(-excess, "morale is 10 at most", "A.18"))
    return terms


def _under_friendly_shells(game: Situation, unit: Counter) -> bool:
    """An Observer who has brought them down accurately on himself is not shaken."""
    if is_heroic(unit) or unit.has(Status.BERSERK) or unit.location.buried or not unit.on_map:
        return False
    return any(
        each.side is unit.side
        and each.is_harmful
        and unit.hex in each.area
        and not _safe_in_cave(game, unit, each)
        for each in game.batteries
        if not (each.accurate and each.contact == unit.id)
    )


def _safe_in_cave(game: Situation, unit: Counter, record: BatteryRecord) -> bool:
    cave = game.cave_at(unit.location)
    return bool(cave) and cave not in caves_open_to(game, unit.hex, fired_from(game, record))


def inspired(game: Situation, unit: Counter) -> bool:
    """An unpinned Japanese leader raises the morale of all with him but other leaders (G1.41)."""
    if unit.side is not Side.JAPANESE or unit.is_leader or unit.has(Status.BERSERK):
        return False
    return any(
        each.is_leader and not each.has(Status.PINNED, Status.BROKEN) for each in company_of(game, unit)
    )


def company_of(game: Situation, unit: Counter) -> list[Counter]:
    """A unit's company is the other friendly Infantry at its level of its Location (A10.7)."""
    return [
        each
        for each in game.stacks.get(unit.hex, ())
        if each.is_infantry and each.side is unit.side and each.id != unit.id and together(each, unit)
    ]


def leader_helping(game: Situation, unit: Counter, apart: Collection[CounterId] = ()) -> Counter | None:
    """The best unbroken, unpinned leader must lend his DRM to a MC or TC (A10.21, A10.72, A7.831).

    A leader is helped only by one of higher morale (A10.22), and a berserk unit by none (A15.42).
    Those `apart` are not in the unit's moving stack.
    """
    if unit.has(Status.BERSERK) or aboard_a_craft(game, unit):  # G12.13
        return None
    able = [
        each
        for each in company_of(game, unit)
        if each.is_leader
        and each.id not in apart
        and not each.has(Status.BROKEN, Status.PINNED, Status.BERSERK)
        and not (unit.is_leader and morale_of(game, each) <= morale_of(game, unit))
    ]
    return min(able, key=leadership_of, default=None)


def elr_of(game: Situation, unit: Counter) -> int:
    return elr_term(game, unit).amount


def elr_term(game: Situation, unit: Counter) -> Term:
    """The term gives a unit's ELR, and says where that comes from."""
    assert unit.side
    if (fixed := gt.elr_fixed(game, unit)) is not None:
        return drm(fixed, "by its class", "GT5")
    if face_of(unit).underlined_morale:
        return drm(5, "for underlined morale", "A1.23")
    if (given := game.scenario.of(unit.side).elr) is not None:
        return drm(given, "by the scenario", "A19.1")
    return Term(USUAL_ELR[unit.side], ELR_ASSUMED)
