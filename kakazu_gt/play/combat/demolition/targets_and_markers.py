"""What the attacks of a FT and a DC share: their targets, their user's marks, and Residual FP."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.play.combat.defensive.first_fire_effects import LeaveResidual
from kakazu_gt.play.combat.fire.fire_markers import with_marker
from kakazu_gt.play.combat.ordnance.crew_marks import weapon_used
from kakazu_gt.rules.combat.defensive.residual_fp import outside_drm, where_left
from kakazu_gt.rules.combat.fire.enemy_locations import enemy_locations
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, marker_after
from kakazu_gt.rules.combat.fire.ift import Attack
from kakazu_gt.rules.position.locations import outlook
from kakazu_gt.rules.sight.findings import LineOfSight


def targets_near(view: Situation, user: Counter, reach: int) -> list[Location]:
    """The enemy's pillboxes are targets even if they look empty."""
    if not user.side:
        return []
    pillboxes = (
        outlook(view, Location(each.hex, Place.PILLBOX))
        for each in view.counters
        if each.kind is Kind.PILLBOX and each.side is not user.side and not each.is_secret
    )
    found = dict.fromkeys((*enemy_locations(view, user.side), *pillboxes))
    return [at for at in found if at.hex.range_to(user.hex) <= reach]


def use_noted(game: Game, unit: Counter, weapon: Counter, kind: FireKind) -> Game:
    """The unit has used its one FT or DC. A squad keeps its own FP, for the same target too (A22.3)."""
    game = weapon_used(game, unit, weapon, kind)
    game = game.changed(game.by_id[unit.id].having(used_ft_or_dc=True))
    return game.changed(with_marker(weapon, marker_after(weapon, kind)))


def residual_of(game: Game, attack: Attack, line: LineOfSight, cowered: int = 0) -> list[Task]:
    at = where_left(game, [line])
    return [LeaveResidual(at, attack.fp, (), cowered, outside_drm(game, attack, [line]))] if at else []
