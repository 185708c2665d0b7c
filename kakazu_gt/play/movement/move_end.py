"""How a move or a rout ends."""

from dataclasses import dataclass

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.concealment.loss import seen_overstacked
from kakazu_gt.play.control import pillbox_named
from kakazu_gt.play.counter_lists import survivors
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.rout.dangers import dangers_to
from kakazu_gt.rules.movement.limits import Mode
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.stacks.overstacking import overstacking_of


def overstacking_told(game: Game, mover: Counter) -> Game:
    """The log warns of a move that ends overstacked, in secret if the enemy cannot count the stack."""
    if not (excess := overstacking_of(game, mover)):
        return game
    at = stacked_in(mover.location)
    own = [
        each for each in game.stacks[at.hex] if each.side is mover.side and stacked_in(each.location) == at
    ]
    secret = mover.side if any(each.is_secret for each in own) else None
    return report(game, "overstacked", secret=secret, at=at, excess=excess.why, rule=excess.rule)


@dataclass(frozen=True)
class EndMove(Task):
    """A move ends, however far it got. If it was the stack's `last`, the stack cannot move again."""

    counters: tuple[CounterId, ...]
    mode: Mode = Mode.NORMAL
    last: bool = False

    def carry_out(self, game: Game) -> Game:
        game = game.with_agenda(holding_fire=False)
        ended = [self._ended(each) for each in survivors(game, self.counters)]
        if not ended:
            return game
        game = overstacking_told(seen_overstacked(game.changed(*ended), ended[0]), ended[0])
        return pillbox_named(game, ended[0])

    def _ended(self, counter: Counter) -> Counter:
        if counter.is_infantry and counter.location.place is Place.BYPASS:  # A4.32
            counter = counter.at(Location(counter.hex)).having(done=True)
        if counter.is_infantry and Mode.NORMAL < self.mode < Mode.SWIMMING and not counter.has(Status.BROKEN):
            counter = counter.marked(Status.CX)
        if counter.is_infantry and self.mode is Mode.MINIMUM_MOVE and not counter.has(Status.BROKEN):
            counter = counter.marked(Status.PINNED)
        return counter.having(done=True) if self.last else counter


@dataclass(frozen=True)
class EndRout(Task):
    """A rout that has got where it was going is over. One that was held up, as on wire, may go on."""

    counters: tuple[CounterId, ...]
    to: Location

    def carry_out(self, game: Game) -> Game:
        there = [each for each in survivors(game, self.counters) if each.location == self.to]
        if not (there and there[0].side) or self.to.place is Place.WIRE:
            return game
        safe = not dangers_to(game, there[0].side).too_close(self.to)
        return game.changed(*(each.having(done=True, got_away=safe) for each in there))
