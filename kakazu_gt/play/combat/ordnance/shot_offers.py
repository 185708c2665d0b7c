"""The shots that a selection is offered: the best for each piece, and then each shell and Target Type."""

from collections.abc import Callable, Iterator

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Selection
from kakazu_gt.play.combat.fire.direct_fire import OTHER_DRM, TARGET
from kakazu_gt.rules.combat.fire.enemy_locations import enemy_locations
from kakazu_gt.rules.combat.ordnance.best_round import loadings
from kakazu_gt.rules.combat.ordnance.directing import best_leader, pieces_worked_by
from kakazu_gt.rules.combat.ordnance.pieces import Piece
from kakazu_gt.rules.combat.ordnance.readiness import needs_intensive_fire


def shot_offers(shoot: Callable[..., Action], view: View, selection: Selection) -> Iterator[Option]:
    """`shoot` makes the action."""
    if not view.turn:
        return
    for piece in pieces_worked_by(view, selection.counters):
        leader, name = best_leader(view, selection.counters, piece), piece_words(piece)
        ids = (piece.counter.id, leader.id) if leader else (piece.counter.id,)
        intensive = needs_intensive_fire(piece) and not piece.is_support_weapon
        best = shoot(ids, intensive=intensive)
        text = f"Intensive Fire: the {name}" if intensive else f"Fire the {name}"
        usual = _is_wanted(view, selection, piece, best)
        offer = Option(best, text, TARGET, usual=usual, figures=(OTHER_DRM,))
        yield offer
        choices = list(dict.fromkeys(_choice(*each) for each in loadings(view, piece)))
        if len(choices) > 1:
            for shell, target_type in choices:
                words = shell_words(shell, target_type)
                yield Option(
                    shoot(ids, shell=shell, target_type=target_type, intensive=intensive),
                    f"{text} with {words}",
                    TARGET,
                    usual=usual,
                    group="Choose the shell",
                    figures=offer.figures,
                )


def piece_words(piece: Piece) -> str:
    """A tank's gun is named by its calibre."""
    return f"{piece.armament.calibre:g}mm gun" if piece.counter.is_vehicle else piece.counter.title


def shell_words(shell: Shell, target_type: TargetType | None) -> str:
    return f"{shell}, {target_type.capitalize()} Target Type" if target_type else shell.value


def _choice(shell: Shell, target_type: TargetType) -> tuple[Shell, TargetType | None]:
    """Only HE leaves a real choice of Target Type. For any other shell, the target settles it."""
    return shell, target_type if shell is Shell.HE else None


def _is_wanted(view: View, selection: Selection, piece: Piece, shot: Action) -> bool:
    """A support weapon that was not picked, or has nothing to hit, gives way to its bearer's own fire."""
    if not (piece.is_support_weapon and piece.side):
        return True
    picked = piece.counter in (*selection.counters, *selection.weapons)
    return picked and bool(enemy_locations(view, piece.side)) and any(shot.targets(view))
