"""Wounded SMC and malfunctioned weapons, between Assault Periods (CG4.43)."""

from dataclasses import dataclass
from math import ceil

from kakazu_gt.game.counters import Counter, with_weapons
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.casualties import cvp_credited
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.play.sums import roll_sum
from kakazu_gt.play.weapons import as_dropped
from kakazu_gt.rules.combat.ordnance.gun_crews import holder_of
from kakazu_gt.rules.combat.victory_points import worth
from kakazu_gt.rules.combat.weapon_handling import is_captured
from kakazu_gt.rules.ruling import drm, total

_STAYS_ON = 3


@dataclass(frozen=True)
class TendWounded(Task):
    """A wounded SMC stays on a Final dr of 3 or less. Otherwise he is lost, for half his VP rounded up."""

    counter: CounterId

    def carry_out(self, game: Game) -> Game:
        if not (unit := game.by_id.get(self.counter)):
            return game
        assert unit.side
        drms = [drm(1, "American", "CG4.43")] if unit.side is Side.AMERICAN else []
        game, faces = roll(game, f"{unit.title}, wounded: does he stay?", 1, [unit])
        passed = faces[0] + total(drms) <= _STAYS_ON
        if not passed:
            game = game.without(unit).added(*(as_dropped(each, unit, unit.location) for each in unit.load))
            game = cvp_credited(game, unit.side.enemy, ceil(worth(unit) / 2), unit.is_secret)
        return report(
            game,
            "wounded_tended",
            [unit],
            before=[unit] if passed else (),
            sum_lines=roll_sum(faces, drms, f"against {_STAYS_ON}", "CG4.43"),
            dice=faces,
            drm=total(drms),
            needs=_STAYS_ON,
            passed=passed,
            result="stays, still wounded" if passed else "is eliminated, for half his CVP",
        )


def weapons_refitted(game: Game) -> Game:
    """A malfunctioned weapon is repaired if its own side has it, and removed if it was captured."""
    for weapon in [each for each in with_weapons(game.counters) if each.has(Status.MALFUNCTIONED)]:
        holder = holder_of(game, weapon) or _any_gunner(game, weapon)
        if not holder:
            continue
        if is_captured(weapon, holder):
            game, fate = game.without(weapon), "removed, as it was captured"
        else:
            game, fate = game.changed(weapon.marked(Status.MALFUNCTIONED, on=False)), "repaired"
        secret = holder.side if weapon.is_secret else None
        game = report(game, "refitted", [holder], before=[holder], secret=secret, weapon=weapon, fate=fate)
    return game.changed(*(each.with_gunnery(jammed=()) for each in game.counters if each.gunnery.jammed))


def _any_gunner(game: Game, weapon: Counter) -> Counter | None:
    """Any Infantry that is with a Gun is taken to possess it."""
    gunners = (each for each in game.stacks[weapon.hex] if each.is_infantry and each.side is weapon.side)
    return next(gunners, None) if weapon.kind is Kind.GUN else None
