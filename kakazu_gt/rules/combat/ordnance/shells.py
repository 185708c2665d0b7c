"""The shells that a piece has, and what each may be fired at (C2.21, C3.31-.33, C8)."""

from kakazu_gt.board import HOUSES, RUBBLE
from kakazu_gt.game.armament import Ammunition, Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.location import Location
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.fire.cover import in_bypass, tem_in
from kakazu_gt.rules.combat.fire.targets import Party
from kakazu_gt.rules.combat.ordnance.gun_targets import gun_among
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.combat.ordnance.to_hit_table import SMOKES
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.ruling import Note, Refusal, Term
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


def why_no_heat(view: Situation, piece: Piece, shell: Shell, party: Party) -> Note | None:
    """HEAT, a BAZ's among it, needs something solid to burst on (C8.31, G11.835)."""
    if shell is not Shell.HEAT or party.sheltered or gun_among(view, party.units):
        return None
    if any(each.is_vehicle for each in party.units):
        return None
    built = board_of(view).has(party.at.hex, *HOUSES, *RUBBLE) and not in_bypass(party.units)
    if built or any(map(_is_wall, tem_in(view, piece.location, party.at, party.units))):
        return None
    return Note("HEAT needs a vehicle, a Gun, or a wall, building, rubble, pillbox or cave to hit", "C8.31")


def _is_wall(tem: Term) -> bool:
    """A hedge gives only +1, and nothing at all against fire from above (B9.3, B9.33)."""
    return (tem.note.rule == "B9.3" and tem.amount > 1) or tem.note.rule == "B9.33"
