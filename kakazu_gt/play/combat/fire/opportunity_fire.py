"""Holding fire for the Advancing Fire Phase (A7.25)."""

from collections.abc import Iterator
from dataclasses import dataclass

from kakazu_gt.errors import BadInput
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.play.action import CounterAction, Option, Selection
from kakazu_gt.play.input_checks import must_be_known
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_firers
from kakazu_gt.rules.combat.morale import good_order
from kakazu_gt.rules.ruling import Note


@dataclass(frozen=True)
class HoldForOpportunity(CounterAction):
    """Infantry gives up its Prep Fire and its move, to fire at full strength in the Advancing Fire Phase."""

    verb = "opportunity_fire"

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        ids = tuple(each.id for each in selection.counters if each.is_infantry and each.side is view.player)
        if ids and view.in_phase(Phase.PREP_FIRE):
            yield Option(cls(ids), "Opportunity Fire", usual=False)

    def refusal(self, view: View) -> Note | None:
        units = view.named(self.counters)
        must_be_known(units)
        if not all(each.is_infantry for each in units):
            raise BadInput("Only Infantry uses Opportunity Fire.")
        if not view.in_phase(Phase.PREP_FIRE) or any(each.side is not view.player for each in units):
            return Note("Opportunity Fire is declared in a unit's own Prep Fire Phase", "A7.25")
        for unit in units:
            if unit.has(Status.OPPORTUNITY_FIRE):
                return Note(f"{unit.title} is already holding its fire", "A7.25")
            if (
                not good_order(unit)
                or unit.progress.used
                or unit.has(Status.FIRED, Status.PREP_FIRE, Status.TI)
            ):
                return Note(f"{unit.title} must be in Good Order, not TI, and not have fired", "A7.25")
        return None

    def carry_out(self, game: Game) -> Game:
        before = game.named(self.counters)
        game = game.changed(*(each.marked(Status.OPPORTUNITY_FIRE) for each in before))
        game = report(game, "opportunity_fire", game.named(self.counters), before=before)
        for at in dict.fromkeys(each.location for each in before):
            game = reveal_firers(game, [each.id for each in before if each.location == at])
        return game
