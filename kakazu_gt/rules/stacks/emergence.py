"""Where a unit in a complex could come out, this turn and next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.progress import Progress
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.statuses import Status
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.movement.referee import Referee
from kakazu_gt.rules.movement.route import Position, Route
from kakazu_gt.rules.stacks.stack import Stack


def emergence(game: Situation, ids: Sequence[CounterId]) -> dict[Hex, int]:
    """The unit could step onto the surface in these hexes, each with 0 for this turn or 1 for the next.

    Outside its own Player Turn, or after its advance, 'this turn' is its coming one.
    """
    now, order = Stack(game, ids), list(Phase).index
    fresh = (
        replace(each, progress=Progress()).marked(
            Status.PINNED, Status.TI, Status.FIRED, Status.PREP_FIRE, on=False
        )
        for each in game.named(ids)
    )
    ready = replace(game.changed(*fresh), turn=1, player=Side.JAPANESE)
    move, advance = (Stack(replace(ready, phase=phase), ids) for phase in (Phase.MOVEMENT, Phase.ADVANCE))
    if move.refusal:
        return {}
    this_turn = [move, advance]
    if (
        game.turn
        and game.player is Side.JAPANESE
        and order(Phase.MOVEMENT) <= order(game.phase) <= order(Phase.ADVANCE)
    ):
        this_turn = [] if now.refusal else [now]
        if game.phase is not Phase.ADVANCE:
            this_turn.append(advance)
    below, found = {now.first.location}, dict[Hex, int]()
    for turn, phases in enumerate((this_turn, [move, advance])):
        for stack in phases:
            starts = [stack.start] if stack is now else [Route(Position(each)) for each in below]
            for at in [end for start in starts for end in _ends(stack.referee, start)]:
                if at.underground:
                    below.add(at)
                else:
                    found.setdefault(at.hex, turn)
    return found


def _ends(referee: Referee, route: Route) -> Iterator[Location]:
    """A move may end below ground, or on the first step above it."""
    for onward in map(route.then, referee.promising(route.position)):
        if referee.limits.judge(onward).legal:
            yield onward.location
            if onward.location.underground and not onward.takes_all:
                yield from _ends(referee, onward)
