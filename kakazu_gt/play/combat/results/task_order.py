"""Keeping what follows an attack until all its targets have taken their results."""

from collections.abc import Sequence

from kakazu_gt.game.state import Game, Task


class PartOfAttack(Task):
    """These tasks are the results of the attack in hand."""


def after_the_attack(game: Game, task: Task) -> Game:
    """The task waits behind all the results that are still to be taken (A10.2, A15.41)."""
    tasks = game.agenda.tasks
    end = max((number for number, each in enumerate(tasks, 1) if isinstance(each, PartOfAttack)), default=0)
    return game.with_agenda(tasks=(*tasks[:end], task, *tasks[end:]))


def after_the_results(before: Game, game: Game, tasks: Sequence[Task]) -> Game:
    """The tasks go behind all that have been queued since `before`, and ahead of those that were waiting."""
    queued = game.agenda.tasks
    end = len(queued) - len(before.agenda.tasks)
    return game.with_agenda(tasks=(*queued[:end], *tasks, *queued[end:]))
