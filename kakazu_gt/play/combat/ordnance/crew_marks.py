"""What working a weapon costs the Infantry that fires it, directs it or spots for it (A7.35, A7.53, C9.3)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.state import Game
from kakazu_gt.play.combat.fire.fire_markers import with_marker
from kakazu_gt.rules.combat.fire.fire_kinds import FireKind, marker_after
from kakazu_gt.rules.combat.fire.firers import most_uses


def weapon_used(game: Game, unit: Counter, weapon: Counter, kind: FireKind) -> Game:
    """A squad that has used only one weapon is left unmarked, since it still has its own FP (A7.351)."""
    unit = game.by_id[unit.id]
    if not unit.is_infantry or weapon.id in unit.progress.used:
        return game
    unit = unit.having(used=(*unit.progress.used, weapon.id))
    busy = len(unit.progress.used) >= most_uses(unit)
    return game.changed(with_marker(unit, marker_after(unit, kind)) if busy else unit)


def weapon_directed(game: Game, leader: Counter, weapon: Counter, kind: FireKind) -> Game:
    """A leader who has directed a weapon may go on directing only that one."""
    leader = game.by_id[leader.id]
    if leader.progress.directed:
        return game
    return game.changed(with_marker(leader, marker_after(leader, kind)).having(directed=(weapon.id,)))
