"""A FFE clears mines, and the log names what it may do to the ground (B2.1, B25.13, B28.62)."""

from dataclasses import replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.equipment import MINEFIELDS
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.artillery.ground_damage import damage_to_judge, result_on_ground, weakened
from kakazu_gt.rules.combat.artillery.shellfire import Salvo


def ground_damaged(game: Game, salvo: Salvo, faces: Faces) -> Game:
    """The shells harm mines, if they are an HE Concentration, and the log names any harm to the ground."""
    outcome = result_on_ground(game.board, salvo, faces)
    kia = outcome.endswith("KIA")
    if salvo.concentrated and (kia or outcome.startswith("K/")):
        for mines in [each for each in game.stacks.get(salvo.hex, ()) if each.kind in MINEFIELDS]:
            game = _mines_struck(game, mines, kia)
    if kia:
        for note in damage_to_judge(game.board, salvo):
            game = report(game, "ground_to_judge", at=salvo.hex, what=note.why, rule=note.rule)
    return game


def _mines_struck(game: Game, mines: Counter, kia: bool) -> Game:
    """The firer learns only what he could see for himself."""
    hidden = mines.has(Status.HIDDEN)
    if not (kia or mines.strength):
        return report(game, "mines_to_weaken", secret=mines.side, at=mines.hex, what=mines.type.name)
    if left := 0 if kia else weakened(mines):
        secret = mines.side if hidden or not mines.strength_known else None
        game = game.changed(replace(mines, strength=left))
        return report(game, "mines_weakened", secret=secret, at=mines.hex, what=mines.type.name, left=left)
    secret = mines.side if hidden else None
    return report(game.without(mines), "mines_blown_up", secret=secret, at=mines.hex, what=mines.type.name)
