"""The whole truth of a game: its situation, its dice, and whatever is half done."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from kakazu_gt.game.decisions import Faces, Reply
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation


class Task(ABC):
    """A task is a piece of work that the engine has still to do, such as the rest of a move.

    Each kind is a frozen dataclass of plain data, so that a game can be saved while it waits.
    """

    # Such a task is no part of the attack that woke a Sniper, so he attacks before it (A14.1).
    follows_snipers: ClassVar[bool] = False

    @abstractmethod
    def carry_out(self, game: "Game") -> "Game":
        """A task that has to wait for a decision is begun again once that is made."""


@dataclass(frozen=True)
class Agenda:
    """The agenda is what is left of the action in hand. It is empty unless a decision is pending."""

    tasks: tuple[Task, ...] = ()
    answers: tuple[Reply, ...] = ()  # the decisions made so far for the first task
    dice: tuple[Faces, ...] = ()  # real dice that came with the action, and are not yet used
    actor: Side | None = None  # the side in whose view the action was taken
    overruled: str = ""  # a refusal that was overruled, until the log has said so
    holding_fire: bool = False  # The DEFENDER holds his fire for the rest of this move.
    reported: bool = False  # The log has an event of this action.
    snipers: tuple[Side, ...] = ()  # the sides whose Snipers are awake, and have yet to attack


@dataclass(frozen=True)
class Game(Situation):
    """A game holds every secret, so only the engine and the files should see one."""

    view: Side | None = None  # the side last looked through; None is the umpire
    seed: int = 0
    rolls: int = 0
    agenda: Agenda = Agenda()

    def with_agenda(self, **changes: Any) -> "Game":
        return replace(self, agenda=replace(self.agenda, **changes))

    def then(self, *tasks: Task) -> "Game":
        """These tasks are done next, before any others that are waiting."""
        return self.with_agenda(tasks=(*tasks, *self.agenda.tasks))
