"""DM as the Rally Phase ends (A10.62)."""

from collections.abc import Iterator
from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Place
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.play.action import CounterAction, Option, Selection
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.rally.activities import not_the_rally_phase
from kakazu_gt.rules.combat.rally.attempts import rally_terrain
from kakazu_gt.rules.combat.rout.dangers import dangers_to
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.stacks.overstacking import overstacking_of


@dataclass(frozen=True)
class KeepDM(CounterAction):
    """Units choose to stay under DM, so that they may rout again."""

    verb = "keep_dm"

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        ids = tuple(
            each.id for each in selection.counters if each.has(Status.DM) and not each.progress.keeps_dm
        )
        if ids and view.in_phase(Phase.RALLY):
            yield Option(cls(ids), "Keep DM, to rout again", usual=False)

    def refusal(self, view: View) -> Note | None:
        for unit in view.named(self.counters):
            if not unit.has(Status.DM):
                raise BadInput(f"{unit.title} is not under DM.")
            if refusal := _cannot_keep_dm(view, unit):
                return refusal
        return not_the_rally_phase(view)

    def carry_out(self, game: Game) -> Game:
        units = [each.having(keeps_dm=True) for each in game.named(self.counters)]
        return report(game.changed(*units), "dm_kept", units, why="by choice")


@dataclass(frozen=True)
class RemoveDM(Task):
    """DM comes off, unless the unit keeps it or an armed, Known enemy is ADJACENT."""

    def carry_out(self, game: Game) -> Game:
        for unit in (each for each in game.counters if each.has(Status.DM) and not each.progress.keeps_dm):
            if _is_pressed(game, unit):
                game = report(game, "dm_kept", [unit], why="with an enemy ADJACENT")
            else:
                calm = unit.marked(Status.DM, on=False)
                game = report(game.changed(calm), "dm_removed", [calm], before=[unit])
        return game


def _cannot_keep_dm(view: View, unit: Counter) -> Note | None:
    """A cave helps a rally, but is not among the places where DM must come off."""
    if unit.location.place is Place.COMPLEX:
        return Note("A unit cannot choose to keep DM in a complex", "G11.77")
    shelter = rally_terrain(view, unit)
    if not shelter or unit.location.place is Place.CAVE:
        return None
    if shelter.why in ("building", "woods", "jungle") and overstacking_of(view, unit):
        return None
    return Note(f"A unit cannot choose to keep DM in the {shelter.why}", "A10.62")


def _is_pressed(game: Game, unit: Counter) -> bool:
    if not unit.has(Status.BROKEN) or unit.location.buried:
        return False
    return bool(unit.side and dangers_to(game, unit.side).beside(unit.location))
