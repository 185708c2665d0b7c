"""The shells that a piece has, and the Target Types that each may use (C2.21, C3.31-.33, C8)."""

from kakazu_gt.game.armament import Ammunition, Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.combat.ordnance.to_hit_table import SMOKES
from kakazu_gt.rules.ruling import Note, Refusal
from kakazu_gt.rules.special.gt import year_of


def shells_of(view: Situation, piece: Piece) -> list[Shell]:
    """The piece still has these to roll To Hit with, HE first. Canister needs no such roll (C8.4)."""
    stocked = {each.shell for each in _ammunition(piece) if (each.since or 0) <= year_of(view.board)}
    spent = (*piece.counter.gunnery.depleted, Shell.CANISTER)
    return [each for each in Shell if each in stocked and each not in spent]


def ammunition_for(view: Situation, piece: Piece, shell: Shell, range: int) -> Ammunition:
    """`Refusal` is raised if the piece has no such shell, or none that reaches."""
    armament, year = piece.armament, year_of(view.board)
    stocked = [each for each in _ammunition(piece) if each.shell is shell and (each.since or 0) <= year]
    if not stocked:
        raise Refusal(Note(f"The {piece.counter.title} has no {shell}", "C2.26"))
    if shell in piece.counter.gunnery.depleted:
        raise Refusal(Note(f"The {piece.counter.title} has run out of {shell}", "C8.9"))
    for each in stocked:
        most = each.max_range or armament.max_range or range
        if (each.min_range or armament.min_range) <= range <= most:
            return each
    raise Refusal(Note(f"The {piece.counter.title} cannot fire {shell} at range {range}", "C2.25"))


def target_types_for(piece: Piece, shell: Shell, at: Location | None = None) -> tuple[TargetType, ...]:
    if shell is Shell.CANISTER:
        return ()
    if piece.is_machine_gun:
        return (TargetType.VEHICLE,)
    if shell in SMOKES and not piece.is_mortar and (piece.is_latw or (at and at.underground)):
        return (TargetType.INFANTRY,)  # G11.85
    if piece.is_mortar or shell in SMOKES:
        return (TargetType.AREA,)
    return tuple(TargetType) if shell is Shell.HE else (TargetType.VEHICLE, TargetType.INFANTRY)


def _ammunition(piece: Piece) -> tuple[Ammunition, ...]:
    """A MG's bullets count as AP (A9.61)."""
    return (Ammunition(Shell.AP),) if piece.is_machine_gun else piece.armament.ammunition
