"""Reach against a plain, exhaustive search, for every unit type on both maps."""

import random
from functools import cache

import pytest

from kakazu_gt.board import Terrain
from kakazu_gt.game.catalogue import unit_types
from kakazu_gt.game.location import locations
from kakazu_gt.game.movers import Infantry, Pace
from kakazu_gt.overlays.moves import reach_shades
from kakazu_gt.rules.movement.reach import reach_from
from kakazu_gt.rules.movement.route import Route
from tests.support import judge, unit


def every_route(referee, starts):
    """All that the unit can pay for, with nothing pruned but what is both dearer and riskier."""
    steps, most = cache(referee.steps), referee.limits.most(True)
    kept, waiting = {}, [Route(start) for start in starts]
    for route in waiting:
        moved = len(route.path) > 1
        rivals = kept.setdefault((route.position, route.by_road, moved, route.takes_all), [])
        if any(cost <= route.cost and chance >= route.chance - 1e-9 for cost, chance in rivals):
            continue
        rivals.append((route.cost, route.chance))
        yield route
        if not route.takes_all and route.cost <= max(most, 24):  # A change of gear may come before ALL.
            onward = (route.then(step) for step in steps(route.position) if not step.ruling.to_judge)
            waiting += [each for each in onward if not moved or (each.cost <= most and not each.takes_all)]


def replayed(referee, route):
    again = Route(route.steps[0].origin)
    for step in route.steps:
        assert step in referee.steps(again.position)
        again = again.then(step)
    return again


def some_mover(id, dice):
    mover = unit(id, night=dice.random() < 0.2)
    if isinstance(mover, Infantry):
        pace = dice.choice([Pace.NORMAL] * 4 + list(Pace))
        return unit(id, night=mover.night, pace=pace, cx=dice.random() < 0.2, portage=dice.choice([0, 0, 2]))
    return unit(id, night=mover.night, in_motion=dice.random() < 0.2)


@pytest.mark.parametrize("id", unit_types())
def test_shaded_hexes_are_just_those_in_reach(kr, gt, id):
    dice = random.Random(id)
    for board in (kr, gt):
        referee = judge(board, some_mover(id, dice))
        dull = board.hexes_with(Terrain.OPEN, Terrain.DEEP_OCEAN)
        places = [each for hex in board.grid if hex not in dull for each in locations(board, hex)]
        start = next(
            (each for each in dice.sample(places, len(places)) if not referee.cannot_stand(each)), None
        )
        if start is None or not referee.starts(start):  # A landing craft, on KR.
            continue
        reach = reach_from(referee, start, dice.choice([None, *range(6)]))
        best, odds = {}, {}
        for route in every_route(referee, [each.position for each in reach.so_far]):
            if route.location != start and (mode := referee.limits.judge(route).mode) is not None:
                best[route.location] = min((mode, route.cost), best.get(route.location, (mode, route.cost)))
                odds[route.location] = max(route.chance, odds.get(route.location, 0))
        assert {at: (reach.mode(route), route.cost) for at, route in reach.routes.items()} == best
        assert {at: route.chance for at, route in reach.safest.items()} == pytest.approx(odds)
        for safest in (False, True):
            shades = reach_shades(reach, safest)
            assert set(shades) == {at.hex for at in best} - {start.hex}
            for hex, shade in shades.items():
                again = replayed(referee, reach.routes_to(hex, safest)[0])
                assert (again.location.hex, again.cost_text) == (hex, shade.text)
                assert again.chance == pytest.approx(shade.chance)
