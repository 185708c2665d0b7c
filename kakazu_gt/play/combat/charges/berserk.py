"""The charge that a berserk unit must make (A15.43)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.decisions import Choice, Decision
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location, Place, location_words
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.play.action import CounterAction, Option, Selection
from kakazu_gt.play.combat.charges.charging import (
    charge_ended,
    heavy_weapons_dropped,
    next_steps,
    steps_queued,
)
from kakazu_gt.play.counter_lists import ids_of, survivors
from kakazu_gt.play.decisions import ask
from kakazu_gt.play.movement.move_actions import GetUnderWire
from kakazu_gt.play.movement.move_end import EndMove
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.charges.berserk import (
    Quarry,
    enemies_in_sight,
    has_closed,
    quarries,
    shortest,
    stacks_to_charge,
)
from kakazu_gt.rules.position.locations import stacked_in
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.stacks.stack import Stack


@dataclass(frozen=True)
class Charge(CounterAction):
    """Units that have gone berserk on the move charge now, with all who must go with them."""

    verb = "charge"

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        ids = tuple(each.id for each in selection.counters if each.has(Status.BERSERK))
        if ids and view.in_phase(Phase.MOVEMENT):
            yield Option(cls(ids), "Charge")

    def refusal(self, view: View) -> Note | None:
        if not all(each.has(Status.BERSERK) for each in view.named(self.counters)):
            raise BadInput("That is done by berserk units.")
        if not any(self.counters[0] in ids for ids in stacks_to_charge(view)):
            return Note("A berserk unit charges once in its Movement Phase, unless it is at grips", "A15.43")
        return None

    def carry_out(self, game: Game) -> Game:
        stacks = [ids for ids in stacks_to_charge(game) if not set(ids).isdisjoint(self.counters)]
        if not stacks:
            return report(game, "no_way", game.named(self.counters))
        return _charges(game, stacks)


@dataclass(frozen=True)
class MakeOwedCharges(Task):
    """Every berserk unit that has a charge to make now makes it."""

    follows_snipers = True

    def carry_out(self, game: Game) -> Game:
        return _charges(game, stacks_to_charge(game))


def _charges(game: Game, stacks: list[tuple[CounterId, ...]]) -> Game:
    return game.then(*(task for ids in stacks for task in (ChargeOn(ids), EndMove(ids))))


@dataclass(frozen=True)
class ChargeOn(Task):
    """A berserk stack takes one more step towards its `goal`, or towards a nearer enemy that it now sees."""

    follows_snipers = True

    counters: tuple[CounterId, ...]
    goal: Location | None = None

    def carry_out(self, game: Game) -> Game:
        alive = survivors(game, self.counters)
        units = [each for each in alive if not Stack(game, [each.id]).refusal]
        units = [each for each in units if each.location == units[0].location]
        if not units or has_closed(game, units[0]):
            return charge_ended(game, alive)
        ids = ids_of(units)
        game, goal = self._aimed(game, ids)
        stack = Stack(game, ids)
        if not goal:
            return self._without_quarry(game, stack)
        again = replace(self, counters=ids, goal=goal)
        if stack.first.location.place is Place.WIRE:
            return game.then(GetUnderWire(ids), again)
        route = shortest(stack, goal)
        if not (route and route.step):
            return self._without_quarry(game, stack)
        if not (steps := next_steps(stack, route)):
            return charge_ended(game, stack.counters)
        return steps_queued(game.then(again), ids, steps)

    def _aimed(self, game: Game, ids: tuple[CounterId, ...]) -> tuple[Game, Location | None]:
        stack = Stack(game, ids)
        arrived = stacked_in(stack.first.location) == self.goal
        goal = None if arrived else self.goal
        found = [each for each in quarries(stack, goal.hex if goal else None) if each.route.step]
        if not found:
            return game, goal
        game, quarry = _chosen(game, stack, found)
        game = report(game, "berserk_charge", stack.counters, quarry=quarry.at.hex)
        return heavy_weapons_dropped(game, ids), quarry.at

    def _without_quarry(self, game: Game, stack: Stack) -> Game:
        """A charge that ends with no Known enemy in sight ends its berserk status too (A15.46)."""
        if not self.goal or enemies_in_sight(stack):
            return charge_ended(report(game, "charge_unruled", stack.counters), stack.counters)
        calm = [each.marked(Status.BERSERK, on=False) for each in stack.counters]
        return charge_ended(report(game, "frenzy_ends", calm, why="with no Known enemy in sight"), calm)


def _chosen(game: Game, stack: Stack, found: list[Quarry]) -> tuple[Game, Quarry]:
    """The owner chooses among enemies who are equally near."""
    by_name = {str(each.at): each for each in found}
    choices = tuple(
        Choice(name, f"{location_words(game.board, each.at)}: {each.route.cost_text} MF")
        for name, each in by_name.items()
    )
    prompt = f"Whom do the berserkers in {stack.first.hex} charge"
    game, name = ask(game, Decision(game.player, prompt, choices, counters=stack.ids))
    return game, by_name[name]
