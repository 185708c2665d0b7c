"""The Task Check that Infantry takes to advance on an AFV (A11.6)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.decisions import Faces
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.combat.results.checks import TaskCheck
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.movement.move_end import EndMove
from kakazu_gt.play.movement.move_tasks import PartOfMove, move_stopped
from kakazu_gt.rules.combat.morale import is_fanatic
from kakazu_gt.rules.combat.stealth import is_inexperienced
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.ruling import Term, drm
from kakazu_gt.rules.stacks.obstructions import is_manned_afv, takes_paatc


def paatcs_before(game: Game, ids: tuple[CounterId, ...], to: Location) -> list[Task]:
    """Each MMC takes one to advance into the Location of an unconcealed enemy AFV."""
    units = game.named(ids)
    there = (each for each in game.stacks.get(to.hex, ()) if stacked_in(each.location) == stacked_in(to))
    feared = any(
        is_manned_afv(each) and each.side is not units[0].side and not each.is_secret for each in there
    )
    if not feared or stacked_in(units[0].location) == stacked_in(to):
        return []
    checks = [Paatc(each.id) for each in units if takes_paatc(each) and not is_fanatic(game, each)]
    return [*checks, LeavePinnedBehind(ids)] if checks else []


@dataclass(frozen=True)
class Paatc(TaskCheck):
    """A unit takes a PAATC, and is pinned where it stands if it fails."""

    def cover(self, game: Game, faces: Faces) -> list[Term]:
        return [drm(1, "Inexperienced", "A11.6")] if is_inexperienced(game, game.by_id[self.counter]) else []

    def carry_out(self, game: Game) -> Game:
        game, passed = self._taken(game, "PAATC")
        return game if passed else harm.pinned(game, self.counter)


@dataclass(frozen=True)
class LeavePinnedBehind(PartOfMove):
    """Those who passed go on. If none did, a leader or hero keeps his advance, and does not go in alone."""

    def carry_out(self, game: Game) -> Game:
        going = [each for each in game.counters if each.id in self.counters and not each.has(Status.PINNED)]
        if all(each.is_smc for each in going):
            game, going = move_stopped(game, self.counters), []
        ids = ids_of(going)
        tasks = (
            replace(each, counters=ids) if isinstance(each, EndMove) else each for each in game.agenda.tasks
        )
        return game.with_agenda(tasks=tuple(tasks))
