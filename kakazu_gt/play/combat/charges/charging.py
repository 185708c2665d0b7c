"""What berserk and Banzai charges share: setting out, a step, and the end."""

from collections.abc import Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.movement.move_end import EndMove
from kakazu_gt.play.movement.walking import Walk
from kakazu_gt.play.narration import report
from kakazu_gt.play.weapons import left_behind
from kakazu_gt.rules.combat.charges.berserk import has_closed
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.movement.route import Route, Step
from kakazu_gt.rules.position.field import Field
from kakazu_gt.rules.stacks.left_behind import left_behind_in_a_charge
from kakazu_gt.rules.stacks.routes import Leg
from kakazu_gt.rules.stacks.stack import Stack


def heavy_weapons_dropped(game: Game, ids: Sequence[CounterId]) -> Game:
    """Those who charge first drop what is too heavy (A15.431, A25.232)."""
    for unit in game.named(ids):
        rule = "A15.431" if unit.has(Status.BERSERK) else "A25.232"
        game = left_behind(game, unit.location, left_behind_in_a_charge(unit), rule)
    return game


def next_steps(stack: Stack, route: Route | None) -> Sequence[Step]:
    """The stack takes the route's first step, and any more that bring it out of Bypass, if it has the MF."""
    onward = stack.start
    if route:
        for step in route.steps:
            onward = onward.then(step)
            if not step.to.bypass:
                break
    return onward.steps if onward.step and stack.referee.limits.judge(onward).mode is Mode.NORMAL else ()


def steps_queued(game: Game, ids: tuple[CounterId, ...], steps: Sequence[Step]) -> Game:
    """The steps are an ordinary move, open to mines and Defensive First Fire."""
    if any(step.to.bypass for step in steps):  # Those who are stopped there enter the obstacle (A4.32).
        game = game.then(EndMove(ids))
    return game.then(Walk(ids, tuple(map(Leg.of, steps)), Pace.NORMAL))


def charge_ended(game: Game, units: Sequence[Counter]) -> Game:
    """The charge is over for these units."""
    game = game.changed(*(each.having(done=True) for each in units))
    closed = [each for each in units if has_closed(game, each)]
    for at in dict.fromkeys(each.location for each in closed):
        there = [each for each in closed if each.location == at]
        game = report(game, "charge_closes", there)
        enemies = Field(game, game.player)[at].enemies
        if len(enemies) == 1 and enemies[0].is_smc and not all(each.is_smc for each in there):
            game = report(game, "overrun_unruled", there)
    return game
