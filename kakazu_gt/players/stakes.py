"""How the Victory Conditions stand for a player, and where an attack could change that."""

from math import ceil, inf
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.design import ZoneKind
from kakazu_gt.game.scenario import GoalKind
from kakazu_gt.game.view import View
from kakazu_gt.hexgrid import Hex
from kakazu_gt.players.shot_worth import stake_in
from kakazu_gt.players.threats import enemies
from kakazu_gt.rules.victory.control import control_now
from kakazu_gt.rules.victory.goals import Standing, contender, needs_all, standings, victory_hexes

_A_SQUAD = 2  # VP
_WITHIN_REACH = 3 * _A_SQUAD  # An attack might cost the enemy so many VP.
_A_DASH = 6  # A unit could leave from so many hexes away in one turn.


class Stakes(NamedTuple):
    """The enemy is `short` of winning by so many hexes, caves or squads. At 0 he would win as things stand.

    An attack on the `hexes` could set him back. It is `urgent` if what he is about to gain is for good.
    """

    short: float
    hexes: frozenset[Hex] = frozenset()
    urgent: bool = False


def stakes_of(view: View) -> Stakes:
    """Victory hexes come first, since a hex that is retaken counts at once."""
    if not (goals := standings(view)):
        return Stakes(inf)
    if contender(view) is view.viewer:
        return _to_win(view, goals)
    stakes = [(goal.kind, _to_deny(view, goal)) for goal in goals]
    shorts = [each.short for _, each in stakes]
    short = sum(shorts) if needs_all(view) else min(shorts)
    live = [(kind, each) for kind, each in stakes if each.hexes and (needs_all(view) or each.short == short)]
    _, best = max(live, key=lambda each: each[0] is GoalKind.CONTROL, default=(None, Stakes(short)))
    return best._replace(short=short)


def _to_deny(view: View, goal: Standing) -> Stakes:
    """Caves and Casualty VP cannot be won back, so no attack is made for them."""
    assert view.viewer
    lacking = max(0, goal.target - goal.have)
    match goal.kind:
        case GoalKind.CONTROL:
            return Stakes(lacking, victory_hexes(view) & control_now(view).of(view.viewer.enemy))
        case GoalKind.EXIT_VP:
            runners = _near_an_exit(view) if lacking else []
            leaving = sum(stake_in(view, [each]) for each in runners)
            return Stakes(_in_squads(lacking - leaving), _hexes_of(runners), urgent=True)
        case GoalKind.LOSSES_UNDER:
            quarry = enemies(view) if lacking <= _WITHIN_REACH else []
            return Stakes(0, _hexes_of(quarry)) if goal.met else Stakes(inf)
        case GoalKind.CASUALTY_VP:
            return Stakes(_in_squads(lacking))
        case GoalKind.CAVES:
            return Stakes(lacking)


def _to_win(view: View, goals: list[Standing]) -> Stakes:
    """A side that has the goals to meet is losing until it meets them, and so always tries."""
    assert view.viewer
    unmet = [each.kind for each in goals if not each.met]
    if not unmet or (len(unmet) < len(goals) and not needs_all(view)):
        return Stakes(inf)
    if GoalKind.CONTROL in unmet:
        return Stakes(0, victory_hexes(view) - control_now(view).of(view.viewer), urgent=True)
    return Stakes(0, _hexes_of(enemies(view) if GoalKind.CASUALTY_VP in unmet else []), urgent=True)


def _near_an_exit(view: View) -> list[Counter]:
    zones = (each for each in view.zones if each.kind is ZoneKind.EXIT and each.side is not view.viewer)
    exits = [hex for zone in zones for hex in zone.hexes]
    return [each for each in enemies(view) if any(each.hex.range_to(hex) <= _A_DASH for hex in exits)]


def _in_squads(vp: float) -> int:
    return max(0, ceil(vp / _A_SQUAD))


def _hexes_of(units: list[Counter]) -> frozenset[Hex]:
    return frozenset(each.hex for each in units)
