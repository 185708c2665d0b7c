"""The DRM that lessen the Residual FP of a shell (A8.26)."""

from kakazu_gt.game.situation import Situation
from kakazu_gt.rules.combat.defensive.residual_fp import hexside_drm, hindrance_outside
from kakazu_gt.rules.combat.ordnance.arcs import case_a
from kakazu_gt.rules.combat.ordnance.firer_cases import firer_cases
from kakazu_gt.rules.combat.ordnance.rounds import Round


def outside_to_hit(view: Situation, round: Round) -> int:
    """This is the sum of the positive DRM that arose outside the target's hex.

    A wall or hedge counts one less against a mortar (B9.34).
    """
    piece, line, order = round.piece, round.line, round.order
    firers = (
        *case_a(view, piece, round.turn),
        *firer_cases(view, piece, order.kind, line.range, False, order.leader),
    )
    hexside = max(0, hexside_drm(view, [line]) - (1 if piece.is_mortar else 0))
    return hexside + hindrance_outside([line]) + sum(max(0, each.amount) for each in firers)
