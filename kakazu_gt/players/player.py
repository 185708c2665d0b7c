"""What every player has in common."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from kakazu_gt.errors import BadInput
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.engine import refusal_of
from kakazu_gt.players.plan import Plan

Planner = Callable[[View, Temperament], Iterable[Plan]]  # The best plan comes first.


@dataclass(frozen=True)
class Player:
    """A player asks his planners in turn, and takes the first plan that is legal and has not `failed`.

    A phase's planners are asked in both sides' Player Turns. Those in `answers` are asked of every decision.
    """

    phases: Mapping[Phase, Sequence[Planner]] = field(default_factory=dict)
    answers: Sequence[Planner] = ()
    temperament: Temperament = Temperament.STEADY

    def next_plan(self, view: View, failed: Collection[Action] = ()) -> Plan | None:
        """None means that he has nothing more to do in this phase."""
        return next(self._legal(view, self.phases.get(view.phase, ()), failed), None)

    def answer(self, view: View, failed: Collection[Action] = ()) -> Plan:
        """He makes the decision that is pending for his side."""
        return next(self._legal(view, self.answers, failed), None) or default_answer(view)

    def _legal(self, view: View, planners: Sequence[Planner], failed: Collection[Action]) -> Iterator[Plan]:
        for planner in planners:
            for plan in planner(view, self.temperament):
                if plan.action not in failed and is_legal(view, plan.action):
                    yield plan


def default_answer(view: View) -> Plan:
    assert view.pending and view.pending.default
    usual = view.pending.choices[0]
    return Plan(Answer(usual.id), f"It has no reason to depart from the usual choice: {usual.text}.")


def is_legal(view: View, action: Action) -> bool:
    try:
        return refusal_of(view, action.spelt_out(view)) is None
    except BadInput:
        return False
