"""Results that a player brings to the game himself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput, quoted
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import InfantryType
from kakazu_gt.game.view import View, seen_by, true_ids
from kakazu_gt.play.action import Action, CounterAction, Option, Role, Selection
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.combat.results.ift_results import TakeResult
from kakazu_gt.play.counter_lists import in_stack_order
from kakazu_gt.play.input_checks import counter_named
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.results.outcomes import after_step_lost
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.ruling import Note

RESULTS = (
    *("PTC", "NMC", "1MC", "2MC", "3MC", "4MC", "K/1", "K/2", "K/3", "K/4"),
    *("1KIA", "2KIA", "3KIA", "4KIA", "5KIA", "6KIA", "7KIA"),
)


@dataclass(frozen=True)
class ApplyResult(Action):
    """An IFT result that was rolled elsewhere falls on some `counters`, or on the Infantry `at` a place."""

    verb = "apply"
    role = Role.BOOKKEEPING

    result: str
    at: Location | None = None
    counters: tuple[CounterId, ...] = ()

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        ids = tuple(each.id for each in selection.counters if _takes_results(each))
        if view.turn and ids:
            for result in RESULTS:
                yield Option(cls(result, counters=ids), result, group="Apply a result")

    def spelt_out(self, view: View) -> "ApplyResult":
        """A result may be typed in either case, and with or without its slash."""
        typed = self.result.upper().replace(" ", "").replace("/", "")
        result = next((each for each in RESULTS if each.replace("/", "") == typed), None)
        if not result:
            known = "PTC, NMC, 1MC to 4MC, K/1 to K/4, or 1KIA to 7KIA"
            raise BadInput(f"{quoted(self.result)} is not an IFT result. Give {known}.", self.result)
        return replace(self, result=result)

    def refusal(self, view: View) -> Note | None:
        self.spelt_out(view)
        if bool(self.at) == bool(self.counters):
            raise BadInput("Say where the result falls, with `at`, or on whom, with `counters`.")
        for id in self.counters:
            if not _takes_results(counter := counter_named(view, id)):
                raise BadInput(f"{counter.title} is not Infantry.")
        if len({each.hex for each in view.named(self.counters)}) > 1:
            raise BadInput("A result falls on one Location at a time.")
        if not view.turn:
            return Note("Nothing is attacked before play begins", "A3")
        return Note("Nothing can attack a complex or tunnel", "G11.8") if self._place(view).buried else None

    def carry_out(self, game: Game) -> Game:
        view = seen_by(game, game.agenda.actor)
        at, real = self._place(view), true_ids(game, game.agenda.actor)
        named = {real.get(id, id) for id in self.counters}
        units = in_stack_order(game, named) or _targets_at(game, at)
        nobody = "" if named or _targets_at(view, at) else ", where no Infantry is seen"
        unseen = [each.side for each in view.stacks.get(at.hex, ()) if each.has(Status.HIDDEN)]
        secret = unseen[0] if unseen else None  # Naming the place could give a hidden unit away.
        game = report(game, "applied", secret=secret, result=self.result, at=at, nobody=nobody)
        sides = (tuple(each.id for each in units if each.side is side) for side in Side)
        return game.then(*(TakeResult(ids, self.result) for ids in sides if ids))

    def _place(self, view: View) -> Location:
        return self.at or view.by_id[self.counters[0]].location


def _takes_results(counter: Counter) -> bool:
    return counter.is_infantry or counter.kind is Kind.UNKNOWN


def _targets_at(game: Situation, at: Location) -> Sequence[Counter]:
    """Where enemies share a Location, the side that fires in this phase is hit only in Melee (A7.4)."""
    there = [
        each
        for each in game.stacks.get(at.hex, ())
        if _takes_results(each) and stacked_in(each.location) == stacked_in(at)
    ]
    if len({each.side for each in there}) == 1:
        return there
    firing = game.player.enemy if game.in_phase(Phase.MOVEMENT, Phase.DEFENSIVE_FIRE) else game.player
    return [each for each in there if each.side is not firing or each.has(Status.MELEE)]


@dataclass(frozen=True)
class Reduce(CounterAction):
    """Each unit loses a step: to a half-squad or, for the Japanese, first to a reduced squad (G1.12)."""

    verb = "reduce"
    role = Role.BOOKKEEPING

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        return (Option(cls((each.id,)), f"{each.title} loses a step") for each in selection.counters)

    def refusal(self, view: View) -> Note | None:
        for each in view.named(self.counters):
            if not (isinstance(each.type, InfantryType) and each.type.reduced):
                raise BadInput(f"{each.title} has no step to lose.")
        return None

    def carry_out(self, game: Game) -> Game:
        for unit in game.named(self.counters):
            game = harm.changed_by(game, unit, after_step_lost(unit))
        return game
