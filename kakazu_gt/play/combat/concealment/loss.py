"""Losing a “?” by moving or acting in enemy sight (A12.14, A12.141). At night that is left to the player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.movers import Pace
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_shelter_of
from kakazu_gt.rules.combat.concealment.gain_and_loss import lost_by_step
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.position.watching import ANY_RANGE, watched
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.stacks.overstacking import overstacking_of


@dataclass(frozen=True)
class LoseConcealment(Task):
    """The counters lose their “?”, and the log says `why`."""

    counters: tuple[CounterId, ...]
    why: str
    rule: str

    def carry_out(self, game: Game) -> Game:
        return _revealed(game, _secret(game, self.counters), Note(self.why, self.rule))


def seen_moving(game: Game, ids: Sequence[CounterId], origin: Location, pace: Pace) -> list[Task]:
    """The stack has just made a step from `origin`. There is a task if that costs it its “?”."""
    movers = [each for each in _secret(game, ids) if each.has(Status.CONCEALED)]
    if not movers or game.night or not (cause := lost_by_step(game, movers[0], origin, pace)):
        return []
    return [LoseConcealment(ids_of(movers), cause.why, cause.rule)]


def seen_acting(game: Game, ids: Iterable[CounterId], doing: str) -> Game:
    """Any other activity loses a “?” to a Good Order enemy within 16 hexes. `doing` reads 'Searching'."""
    if game.night:
        return game
    seen = [each for each in _secret(game, ids) if watched(game, each.location, each.side, game.counters)]
    return _revealed(game, seen, Note(f"{doing} in enemy sight", "A12.141"))


def seen_under_attack(game: Game, ids: Iterable[CounterId], cause: Note) -> Game:
    """A Sniper or WP takes the “?” from those that a Good Order enemy sees, at any range (A12.121)."""
    seen = [
        each
        for each in _secret(game, ids)
        if watched(game, each.location, each.side, game.counters, ANY_RANGE)
    ]
    return _revealed(game, seen, cause)


def seen_overstacked(game: Game, mover: Counter) -> Game:
    """All in an overstacked Location lose their “?” to an enemy at any range."""
    at = stacked_in(mover.location)
    here = (
        each for each in game.stacks[at.hex] if each.side is mover.side and stacked_in(each.location) == at
    )
    crowd = [each for each in here if each.is_secret and each.is_unit and each.is_vehicle == mover.is_vehicle]
    if not crowd or game.night or not overstacking_of(game, mover):
        return game
    if not watched(game, at, mover.side, game.counters, ANY_RANGE):
        return game
    return _revealed(game, crowd, Note("overstacking in enemy sight", "A12.14"))


def _secret(game: Game, ids: Iterable[CounterId]) -> list[Counter]:
    return [unit for id in ids if (unit := game.by_id.get(id)) and unit.is_secret and unit.on_map]


def _revealed(game: Game, units: Sequence[Counter], cause: Note) -> Game:
    if not units:
        return game
    shown = [each.revealed() for each in units]
    game = report(game.changed(*shown), "concealment_lost", shown, why=cause.why, rule=cause.rule)
    for unit in shown:
        game = reveal_shelter_of(game, unit)
    return game


def seen_at_work(game: Game, *units: Counter | None) -> Game:
    """Each unit loses its concealment if a Good Order enemy is watching (A12.141)."""
    return seen_acting(game, [each.id for each in units if each], "acting")
