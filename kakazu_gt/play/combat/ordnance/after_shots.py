"""The tasks that follow a To Hit roll: the hit's effect, SMOKE, and Residual FP."""

from collections.abc import Sequence

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.combat.defensive.first_fire_effects import LeaveResidual, WeaponShare
from kakazu_gt.play.combat.ordnance.hits import Hit
from kakazu_gt.play.combat.ordnance.smoke_hits import PlaceShellSmoke, SmokeHit
from kakazu_gt.rules.cave_sites import entrance
from kakazu_gt.rules.combat.defensive.residual_fp import where_left
from kakazu_gt.rules.combat.fire.targets import Party
from kakazu_gt.rules.combat.ordnance.hit_effects import attack_of_hit, has_air_bursts
from kakazu_gt.rules.combat.ordnance.readiness import needs_intensive_fire
from kakazu_gt.rules.combat.ordnance.rounds import Round
from kakazu_gt.rules.combat.ordnance.shell_residual import outside_to_hit
from kakazu_gt.rules.combat.ordnance.smoke_shells import is_dispersed
from kakazu_gt.rules.combat.ordnance.to_hit_table import SMOKES

_EXPLOSIVE = (Shell.HE, Shell.HEAT)


def effects_of(game: Game, round: Round, hit: Hit) -> list[Task]:
    return [
        SmokeHit(**vars(hit), dispersed=is_dispersed(game, round.ammunition)) if hit.shell in SMOKES else hit
    ]


def after_a_miss(game: Game, round: Round) -> list[Task]:
    """SMOKE that misses a cave's mouth lands before it, and WP there causes no NMC (G11.85)."""
    order, side = round.order, round.piece.side
    aimed_in = order.at.place is Place.CAVE and order.target_type is not TargetType.AREA
    if not (side and aimed_in and order.shell in SMOKES):
        return []
    at = Location(entrance(game.board, order.at))
    return [PlaceShellSmoke(at, side, order.shell, is_dispersed(game, round.ammunition))]


def residual_of_a_hit(game: Game, round: Round, effects: Sequence[Task]) -> list[Task]:
    """A hit in First Fire leaves Residual FP once the weapon has lost its ROF (A8.23, A8.25).

    The task must come after any breakdown.
    """
    piece, at = round.piece, where_left(game, [round.line])
    hit = next((each for each in effects if isinstance(each, Hit) and each.shell in _EXPLOSIVE), None)
    if not (at and hit and round.order.kind.at_movers) or needs_intensive_fire(piece):
        return []
    fp = attack_of_hit(
        game, piece.armament, hit.shell, hit.target_type, hit.origin, Party(at), hit.critical
    ).fp
    bursts = has_air_bursts(game, piece.armament, hit.shell, hit.origin, at)
    return [
        LeaveResidual(at, 0, (WeaponShare(piece.counter.id, fp),), 0, outside_to_hit(game, round), bursts)
    ]
