"""Splitting a squad, and joining two half-squads (A1.31, A1.32, G1.16, G1.2, G17.11)."""

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.progress import Activity
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType, Size
from kakazu_gt.rules.combat.morale import face_of, leadership_of
from kakazu_gt.rules.combat.rally.activities import busy, cannot_lead, idle_aboard, not_the_rally_phase, unfit
from kakazu_gt.rules.ruling import Note, Term, drm

_DEPLOYS_UNLED = "7-6-8"  # G17.11


def is_squad(unit: Counter) -> bool:
    return unit.is_infantry and face_of(unit).size is Size.SQUAD


def is_half_squad(unit: Counter) -> bool:
    return unit.is_infantry and face_of(unit).size is Size.HALF_SQUAD


def deploys_unled(squad: Counter) -> bool:
    return face_of(squad).strength == _DEPLOYS_UNLED or squad.has(Status.UNARMED)


def cannot_deploy(game: Situation, squad: Counter, leader: Counter | None) -> Note | None:
    if refusal := not_the_rally_phase(game) or idle_aboard(game, squad):
        return refusal
    if squad.side is not game.player:
        return Note("A squad Deploys only in its own side's Rally Phase", "A1.31")
    if refusal := unfit(squad, "A1.31") or busy(squad, Activity.DEPLOY):
        return refusal
    if leader:
        return cannot_lead(leader, squad, Activity.DEPLOY, "A1.31")
    return None if deploys_unled(squad) else Note("It needs a Good Order leader in its Location", "A1.31")


def deployment_drms(leader: Counter | None) -> tuple[Term, ...]:
    return (drm(leadership_of(leader), "leadership", "A1.31"),) if leader else ()


def cannot_recombine(game: Situation, one: Counter, other: Counter, leader: Counter | None) -> Note | None:
    if refusal := not_the_rally_phase(game) or idle_aboard(game, one):
        return refusal
    if face_of(one).strength != face_of(other).strength:
        return Note("The half-squads must have the same Strength Factor", "A1.32")
    if not one.on_map:
        return Note("They do nothing until they enter", "A2.52")
    if (one.location, one.aboard) != (other.location, other.aboard):
        return Note("The half-squads must be in the same Location and terrain", "A1.32")
    for each in (one, other):
        if refusal := unfit(each, "A1.32") or busy(each, Activity.RECOMBINE):
            return refusal
    if one.has(Status.UNARMED) != other.has(Status.UNARMED):
        return Note("An unarmed half-squad Recombines only with another", "A1.32")
    if leader:
        return cannot_lead(leader, one, Activity.RECOMBINE, "A1.32")
    return None if one.has(Status.UNARMED) else Note("They need a Good Order leader with them", "A1.32")


def squads_from(one: Counter, other: Counter) -> list[InfantryType]:
    """They make a Full-Strength squad (G1.2). Two kinds of Marine squad share a half-squad (G17.12)."""
    return [
        type
        for type in counter_types().values()
        if isinstance(type, InfantryType)
        and type.half_squad in (one.type.id, other.type.id)
        and not type.reduced_strength
    ]
