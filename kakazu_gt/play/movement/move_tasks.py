"""What the tasks of a move share: paying for it, who can still go on, and stopping the rest of the move."""

from dataclasses import dataclass

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import OUT_OF_ACTION, Status
from kakazu_gt.play.counter_lists import survivors

HALTING = (Status.IMMOBILIZED, *OUT_OF_ACTION)


@dataclass(frozen=True)
class PartOfMove(Task):
    """A task of the move in hand is dropped if the move is stopped before its turn comes."""

    follows_snipers = True

    counters: tuple[CounterId, ...]


def move_stopped(game: Game, ids: tuple[CounterId, ...], for_good: bool = False) -> Game:
    """The rest of the move is dropped. Unless it is stopped `for_good`, the stack may go on with another."""
    game = game.with_agenda(
        tasks=tuple(each for each in game.agenda.tasks if not isinstance(each, PartOfMove))
    )
    stopped = survivors(game, ids) if for_good else []
    return game.changed(*(each.having(done=True, assaulting=False) for each in stopped)) if stopped else game


def able_to_go_on(game: Game, ids: tuple[CounterId, ...]) -> list[Counter]:
    """A unit that is pinned or broken in its move stays where it is, but a rout goes on (B28.412-.413)."""
    stopping = [Status.PINNED] if game.phase is Phase.ROUT else [Status.PINNED, Status.BROKEN]
    return [each for each in survivors(game, ids) if not each.has(*stopping, *HALTING)]


def paying(counter: Counter, cost: int) -> Counter:
    """The counter has spent this much more of its MF or MP."""
    return counter.having(spent=counter.progress.spent + cost)


def at_double_time(unit: Counter) -> Counter:
    """A unit that declares Double Time is CX at once (A4.5)."""
    return unit.having(double_time=True).marked(Status.CX)
