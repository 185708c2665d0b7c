"""Who works a piece, and which leader may direct it (A7.53, A7.531)."""

from collections.abc import Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.fire.fire_groups import why_not_direct_at
from kakazu_gt.rules.combat.morale import leadership_of
from kakazu_gt.rules.combat.ordnance.gun_crews import guns_of
from kakazu_gt.rules.combat.ordnance.pieces import Piece, pieces_of
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.ruling import Note


def pieces_worked_by(view: Situation, counters: Sequence[Counter]) -> list[Piece]:
    """These counters are pieces, or carry them, or man them."""
    manned = [gun for each in counters if each.is_infantry for gun in guns_of(view, each)]
    return list(pieces_of(view, [*counters, *manned]))


def why_not_lead(view: Situation, leader: Counter | None, piece: Piece) -> Note | None:
    if not leader or leader in (piece.crew, piece.helper):
        return None
    if not piece.is_support_weapon or leader.side is not piece.side:
        return Note("A leader directs his own side's support weapons, but no Gun or vehicle", "A7.531")
    return why_not_direct_at(view, leader, [outlook(view, piece.location)], {piece.counter.id})


def best_leader(view: Situation, counters: Sequence[Counter], piece: Piece) -> Counter | None:
    """Ordnance never cowers, so only a leader with a negative DRM is worth using."""
    leaders = (each for each in counters if each.is_leader and each not in (piece.crew, piece.helper))
    able = [each for each in leaders if leadership_of(each) < 0 and not why_not_lead(view, each, piece)]
    return min(able, key=leadership_of, default=None)
