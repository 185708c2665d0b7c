"""Taking lost counters out of a waiting agenda, since a saved game can name only what is there."""

from dataclasses import replace
from functools import cache
from typing import Any, get_type_hints

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task


def without_the_lost(game: Game) -> Game:
    """A task for one `counter` goes with it. Any other task only stops listing the lost."""
    waiting, *later = game.agenda.tasks
    live = [each for each in later if not hasattr(each, "counter") or each.counter in game.by_id]
    return game.with_agenda(tasks=tuple(_pruned(each, game) for each in (waiting, *live)))


def _pruned(task: Task, game: Game) -> Task:
    lists = {
        name: tuple(id for id in getattr(task, name) if id in game.by_id)
        for name in _id_lists(task.__class__)
    }
    fields: Any = task
    kept: Task = replace(fields, **lists)
    return kept


@cache
def _id_lists(kind: type) -> list[str]:
    hints = get_type_hints(kind, include_extras=True)
    return [name for name, hint in hints.items() if hint == tuple[CounterId, ...]]
