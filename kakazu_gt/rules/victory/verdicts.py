"""Who has won, and why. These questions are asked of the whole truth, never of a side's view."""

from collections.abc import Sequence

from kakazu_gt.game.scenario import GoalKind
from kakazu_gt.game.score import Result
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType, VehicleType
from kakazu_gt.rules.combat.victory_points import worth
from kakazu_gt.rules.special import gt
from kakazu_gt.rules.victory.exits import exit_vp
from kakazu_gt.rules.victory.goals import Standing, contender, needs_all, plural, standings


def verdict_on_time(game: Situation) -> Result:
    """The last turn is over."""
    goals, period = standings(game, final=True), game.card.period
    when = f"Assault Period {period} is over" if gt.is_campaign(game) else f"Turn {game.turn} was the last"
    if not goals:
        return Result(f"{when}. There are no Victory Conditions, so who won is yours to judge")
    return _verdict(game, when, goals, [each.met for each in goals])


def early_verdict(game: Situation) -> Result | None:
    """A game ends at once if a side has nothing left, or if goals that cannot be undone decide it."""
    if not (goals := standings(game)):
        return None
    if gone := [side for side in Side if _has_nothing_left(game, side)]:
        goals = standings(game, final=True)
        met = [_is_in_reach(game, each, gone) for each in goals]
        return _verdict(game, f"The {' and '.join(map(plural, gone))} have no units left", goals, met)
    if not game.scenario.victory.goals:
        return None
    fates = [_fate(game, each) for each in goals]
    deciding = not needs_all(game)  # If all are needed one failure decides, and otherwise one success.
    if deciding in fates or None not in fates:
        return _verdict(game, "Nothing can change the outcome", standings(game, final=True), fates)
    return None


def _verdict(game: Situation, when: str, goals: Sequence[Standing], met: Sequence[bool | None]) -> Result:
    side = contender(game)
    won = all(met) if needs_all(game) else any(met)
    deciding = [goal for goal, fate in zip(goals, met, strict=True) if fate is won]
    # A goal may go to the side that is left, whatever its figure says.
    if figures := "; ".join(str(goal) for goal in deciding if goal.met is won):
        when += f". The {plural(side)} {'did what was asked' if won else 'fell short'} ({figures})"
    return Result(when, side if won else side.enemy, figures=tuple(goal.have for goal in goals))


def _fate(game: Situation, goal: Standing) -> bool | None:
    """True is met for good, False failed for good, and None open. A capture can be undone (A26.222)."""
    side = contender(game)
    match goal.kind:
        case GoalKind.CASUALTY_VP:
            return True if goal.have - _captured_by(game, side) >= goal.target else None
        case GoalKind.LOSSES_UNDER:
            return False if goal.have - _captured_by(game, side.enemy) >= goal.target else None
        case GoalKind.EXIT_VP | GoalKind.CAVES:
            return True if goal.met else None
    return None


def _is_in_reach(game: Situation, goal: Standing, gone: Sequence[Side]) -> bool:
    """The side that is left alone is given the ground, the caves and the way off the map."""
    side = contender(game)
    if side in gone:
        return goal.met and (goal.kind is not GoalKind.CONTROL or side.enemy in gone)
    if goal.kind is GoalKind.EXIT_VP:
        left = exit_vp([each.marked(Status.BROKEN, on=False) for each in game.counters if each.side is side])
        return goal.have + left >= goal.target or _has_units_to_enter(game, side)
    if goal.kind is GoalKind.CAVES:
        return len(game.caves) >= goal.target
    return goal.met or goal.kind is GoalKind.CONTROL


def _captured_by(game: Situation, side: Side) -> int:
    return sum(worth(each) for each in game.counters if each.side is side and each.has(Status.CAPTURED))


def _has_nothing_left(game: Situation, side: Side) -> bool:
    """A side that has neither lost nor exited anything may be on cardboard, and is not counted out."""
    if not (game.card.cvp(side.enemy) or any(each.side is side for each in game.score.exits)):
        return False
    if (
        side is Side.AMERICAN
        and not game.scenario.american.groups
        and game.card.period < gt.last_period(game)
    ):
        return False  # The players bring on the later formations themselves.
    units = (each for each in game.counters if each.side is side and each.is_unit and not each.is_dummy)
    return all(each.has(Status.WRECKED, Status.ABANDONED) for each in units) and not _has_units_to_enter(
        game, side
    )


def _has_units_to_enter(game: Situation, side: Side) -> bool:
    groups = (each.name for each in game.scenario.of(side).groups if each.entry or each.period > 1)
    types = (each.type for name in ("", *groups) for each in game.tray_of(side, name))
    return any(
        isinstance(type, VehicleType) or (isinstance(type, InfantryType) and not type.dummy) for type in types
    )
