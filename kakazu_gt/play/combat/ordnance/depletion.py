"""Running out of special ammunition (C8.9)."""

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.state import Game
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.ordnance.rounds import Round


def depletion_checked(game: Game, round: Round, faces: Faces) -> tuple[Game, bool]:
    """A DR of the Depletion Number fires the last such shell. A higher one finds none, and fires nothing."""
    depletion, shell = round.ammunition.depletion, round.order.shell
    if not depletion or sum(faces) < depletion:
        return game, True
    weapon, found = game.by_id[round.piece.counter.id], sum(faces) == depletion
    game = game.changed(weapon.with_gunnery(depleted=(*weapon.gunnery.depleted, shell)))
    kind, side = "last_shell" if found else "no_such_shell", round.piece.side
    game = report(
        game, kind, secret=side, weapon=weapon, origin=str(weapon.hex), shell=shell.value, dice=faces
    )
    return game, found
