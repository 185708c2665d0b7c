"""A rapid-firing Gun's attack straight on the IFT, with its Infantry Firepower Equivalent (C2.29)."""

from typing import NamedTuple

from kakazu_gt.game.equipment import GunType
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import FIRE_MARKERS, Status
from kakazu_gt.rules.combat.cases import halvings
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, fires_again, is_advancing_fire
from kakazu_gt.rules.combat.fire.given_fp import GivenShot, given_shot_attacks
from kakazu_gt.rules.combat.fire.ift import Attack
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire
from kakazu_gt.rules.combat.fire.machine_guns import Handling, handling_after
from kakazu_gt.rules.combat.fire.targets import Movers
from kakazu_gt.rules.combat.ordnance.arcs import case_a, turn_needed
from kakazu_gt.rules.combat.ordnance.field_of_fire import why_not_bear
from kakazu_gt.rules.combat.ordnance.firer_cases import is_unqualified
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.combat.ordnance.readiness import pivots, why_not_ready
from kakazu_gt.rules.ruling import Note, Refusal, drm

NORMAL_RANGE = 16


class IfeAttack(NamedTuple):
    """One DR serves for all the `attacks`. The Gun must `turn` so many hexspines to make them."""

    attacks: list[Attack]
    turn: int
    handling: Handling


def ife_of(piece: Piece) -> int:
    return (piece.armament.ife or 0) if isinstance(piece.armament, GunType) else 0


def ife_attack_at(
    view: Situation, piece: Piece, at: Location, kind: FireKind, movers: Movers | None
) -> IfeAttack:
    """`Refusal` is raised if the Gun cannot make the attack."""
    gun, crew, turn = piece.counter, piece.crew, turn_needed(piece, at.hex)
    if note := why_not_ready(view, piece, kind) or why_not_bear(view, piece, at, turn, kind):
        raise Refusal(note)
    assert crew
    if gun.has(*FIRE_MARKERS) and not fires_again(gun, kind):
        raise Refusal(Note("IFE has no Intensive Fire, and only the DEFENDER has Sustained Fire", "C2.29"))
    line = line_of_fire(view, gun.location, at)
    if fires_again(gun, kind) and line.range > NORMAL_RANGE:
        raise Refusal(Note("Sustained Fire is only within Normal Range", "A8.3"))
    halved = (
        (piece.is_pinned, "pinned", "A7.81"),
        (fires_again(gun, kind), "Sustained Fire", "A9.3"),
        (is_advancing_fire(crew, kind), "Advancing Fire", "A7.24"),
    )
    factors = tuple(halvings(halved))
    own = case_a(view, piece, turn)
    if kind.at_movers and gun.gunnery.is_sighted_on(at, crew.id):
        own.append(drm(-2, "Bore Sighted", "C6.44"))
    shot = GivenShot(
        ife_of(piece), NORMAL_RANGE, firers=[crew.marked(Status.PINNED, on=False)], movers=movers
    )
    attacks = [
        each._replace(factors=(*each.factors, *factors), drms=(*each.drms, *own), cowers=0)
        for each in given_shot_attacks(view, line, shot)
    ]
    return IfeAttack(attacks, turn, _handling(piece, kind, turn))


def _handling(piece: Piece, kind: FireKind, turn: int) -> Handling:
    assert piece.crew
    rof = piece.armament.rof
    cases = (  # Each has what it takes from the B#, and from the ROF.
        (True, 0, 1, "IFE", "C2.29"),
        (fires_again(piece.counter, kind), 2, rof, "Sustained Fire", "A9.3"),
        (piece.is_captured, 2, 1, "captured", "A21.11"),
        (is_unqualified(piece), 2, 1, "not manned by a crew", "A21.13"),
        (pivots(piece, turn), 0, 1, "it turns to fire", "C2.5"),
        (piece.is_pinned, 0, rof, "pinned", "A7.81"),
        (is_advancing_fire(piece.crew, kind), 0, rof, "Advancing Fire", "A7.25"),
    )
    return handling_after(piece.armament, rof, cases)
