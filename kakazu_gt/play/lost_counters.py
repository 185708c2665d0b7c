"""Taking lost counters out of a waiting agenda, since a saved game can name only what is there."""

from dataclasses import replace
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task


def without_the_lost(game: Game) -> Game:
    """A task for one `counter` goes with it. Any other task only stops listing the lost."""
    waiting, *later = game.agenda.tasks
    live = [each for each in later if not hasattr(each, "counter") or each.counter in game.by_id]
    return game.with_agenda(tasks=tuple(_pruned(each, game) for each in (waiting, *live)))


def _pruned(task: Task, game: Game) -> Task:
    lists = {
        name: tuple(each for each in getattr(task, name) if getattr(each, "counter", each) in game.by_id)
        for name in _counter_lists(task.__class__)
    }
    fields: Any = task
    kept: Task = replace(fields, **lists)
    return kept


@cache
def _counter_lists(kind: type) -> list[str]:
    """Such a field lists ids, or records that are each about one `counter`."""
    hints = get_type_hints(kind, include_extras=True)
    items = {name: get_args(hint)[0] for name, hint in hints.items() if get_origin(hint) is tuple}
    return [name for name, item in items.items() if item == CounterId or hasattr(item, "counter")]
