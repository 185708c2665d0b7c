"""What a player does to a vehicle himself: Abandoning it, and applying a result that he rolled elsewhere."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import CounterAction, Option, Role, Selection
from kakazu_gt.play.combat.armor import vehicle_harm
from kakazu_gt.play.input_checks import only_vehicle
from kakazu_gt.rules.combat.armor.crews import cannot_abandon, has_crew, type_of
from kakazu_gt.rules.ruling import Note

_RESULTS: dict[str, Callable[[Game, CounterId], Game]] = {
    "immobilized": vehicle_harm.immobilize,
    "stunned": vehicle_harm.stun,
    "recalled": partial(vehicle_harm.stun, recall=True),
    "shocked": vehicle_harm.shock,
    "destroyed": vehicle_harm.destroy,
    "burning": partial(vehicle_harm.destroy, burning=True),
}


@dataclass(frozen=True)
class ApplyToVehicle(CounterAction):
    """A `result` that was rolled elsewhere falls on a vehicle, with the rolls that follow from it."""

    verb = "apply_to_vehicle"
    role = Role.BOOKKEEPING

    result: str = "destroyed"

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn and len(selection.counters) == 1:
            for result in _results_for(selection.counters[0]):
                yield Option(cls(selection.ids, result), result.capitalize(), group="Apply a result")

    def refusal(self, view: View) -> Note | None:
        vehicle = only_vehicle(view, self.counters)
        if self._named() not in _results_for(vehicle):
            raise BadInput(f"{vehicle.title} cannot be given the result “{self.result}”.")
        return None if view.turn else Note("Nothing is attacked before play begins", "A3")

    def carry_out(self, game: Game) -> Game:
        return _RESULTS[self._named()](game, self.counters[0])

    def _named(self) -> str:
        return choose("result", self.result, {each: each for each in _RESULTS})


def _results_for(counter: Counter) -> list[str]:
    """Only an AFV is Shocked, and only its crew is Stunned."""
    if not counter.is_vehicle or counter.is_craft:
        return []
    armored = type_of(counter).armored
    crewed = armored and has_crew(counter)
    possible = {"shocked": armored, "stunned": crewed, "recalled": crewed}
    return [each for each in _RESULTS if possible.get(each, True)]


@dataclass(frozen=True)
class Abandon(CounterAction):
    """A crew leaves its vehicle (D5.41), and may `wreck` it as it goes (D5.411)."""

    verb = "abandon"
    role = Role.BOOKKEEPING

    wreck: bool = False

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.in_phase(Phase.MOVEMENT) and selection.counters:
            yield Option(cls(selection.ids), "Abandon it")
            yield Option(cls(selection.ids, wreck=True), "Abandon and wreck it")

    def refusal(self, view: View) -> Note | None:
        vehicle = only_vehicle(view, self.counters)
        if vehicle.is_craft or not has_crew(vehicle):
            raise BadInput(f"{vehicle.title} has no crew that could leave it.")
        return cannot_abandon(view, vehicle, self.wreck)

    def carry_out(self, game: Game) -> Game:
        id = self.counters[0]
        game = vehicle_harm.abandon(game, id, Note("Abandoned by choice", "D5.41"))
        return (
            vehicle_harm.destroy(game, id, why=Note("wrecked by its crew", "D5.411")) if self.wreck else game
        )
