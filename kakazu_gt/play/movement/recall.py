"""Recalling craft that have done their work, and sending them home (G14.232, GT15)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.counter_lists import with_passengers
from kakazu_gt.play.movement.beaching import BackOff
from kakazu_gt.play.movement.move_end import EndMove
from kakazu_gt.play.movement.walking import Walk
from kakazu_gt.play.narration import report
from kakazu_gt.rules.landing.manifest import should_be_recalled
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.stacks.routes import legs_of
from kakazu_gt.rules.stacks.stack import stack_of
from kakazu_gt.rules.victory.exits import cannot_exit
from kakazu_gt.rules.victory.way_home import goes_home, home_waters, way_home


def recalls_settled(game: Game) -> Game:
    for craft in [each for each in game.counters if each.is_carrier]:
        recalled = should_be_recalled(game, craft)
        if recalled != craft.has(Status.RECALLED):
            marked = craft.marked(Status.RECALLED, on=recalled)
            game = report(game.changed(marked), "recalled" if recalled else "recall_lifted", [marked])
    return game


@dataclass(frozen=True)
class MakeOwedRecalls(Task):
    """As its Movement Phase ends, each Recalled craft that can still move heads for home."""

    follows_snipers = True

    def carry_out(self, game: Game) -> Game:
        own = (each for each in game.counters if each.side is game.player)
        return game.then(*(HeadHome(each.id) for each in own if goes_home(game, each)))


@dataclass(frozen=True)
class HeadHome(Task):
    """A craft goes on until it is off the map or out of MP. It had `spent` so much when it last tried."""

    follows_snipers = True

    counter: CounterId
    spent: int | None = None

    def carry_out(self, game: Game) -> Game:
        craft, ids = game.by_id.get(self.counter), (self.counter,)
        if not craft or craft.progress.spent == self.spent or not goes_home(game, craft):
            return game
        view, again = seen_by(game, craft.side), replace(self, spent=craft.progress.spent)
        if craft.has(Status.AGROUND):
            return game if BackOff(ids).refusal(view) else game.then(BackOff(ids), again)
        if (stack := stack_of(view, ids)).refusal:
            return game
        if craft.hex in home_waters(game, craft) and not cannot_exit(stack):
            return report(game.without(*with_passengers(game, [craft])), "goes_home", [craft])
        if not (way := way_home(stack)):
            return game
        if not craft.progress.moved:
            game = report(game, "heads_home", [craft])
        return game.then(Walk(ids, legs_of(way), stack.pace, Mode.NORMAL), EndMove(ids), again)
