"""What a KIA or K result does to a Gun (C11.4, C11.6)."""

from enum import StrEnum

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.casualties import lost
from kakazu_gt.play.narration import report, secret_of
from kakazu_gt.rules.combat.fire.ift import Attack


class GunHarm(StrEnum):
    """Bullets and flame make no Direct Hit. With solid shot, a K is as good as a KIA (C11.51, C11.52)."""

    BULLETS = "bullets"
    EXPLOSION = "explosion"
    SOLID_SHOT = "solid shot"


def gun_destroyed(game: Game, gun: Counter, why: str) -> Game:
    return lost(game, "gun_destroyed", [gun], why=why)


def gun_damaged(game: Game, gun: Counter) -> Game:
    after = gun.marked(Status.MALFUNCTIONED)
    return report(game.changed(after), "gun_damaged", [after], secret=secret_of(gun))


def lone_gun_struck(game: Game, gun: Counter, attack: Attack, faces: Faces, harm: GunHarm) -> Game:
    """Even a Gun that nobody mans may take a Direct Hit."""
    outcome = attack.outcome(faces)
    if attack.critical:
        return gun_destroyed(game, gun, "a Critical Hit")
    if outcome.endswith("KIA") or (outcome.startswith("K/") and harm is GunHarm.SOLID_SHOT):
        return gun_destroyed(game, gun, "a Direct Hit")
    return gun_damaged(game, gun) if outcome.startswith("K/") else game
