"""The key `pending` of a game file: what is left to do of an action that waits for a decision."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from kakazu_gt.errors import BadInput
from kakazu_gt.files.actions import action_text, read_task
from kakazu_gt.files.typed_values import Reader, keys_of, keys_text
from kakazu_gt.files.writing import bracketed, bulleted, inline, pairs, quoted_text
from kakazu_gt.game.state import Agenda, Game
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.engine import apply, worked_through
from kakazu_gt.play.lost_counters import without_the_lost
from kakazu_gt.reading.document import Node

_REMEDY = "Take out `pending` and the lines under it, to play on from this position."
_MOST_REHEARSED = 3  # Each choice may lead to a whole move under fire.


def pending_lines(game: Game, folder: Path) -> list[str]:
    if not game.pending:
        return []
    head, tasks = _parts(game, game.pending.prompt, folder)
    return ["pending:", *(f"  {line}" for line in (*pairs(head), *bulleted({"tasks": tasks})))]


def pending_text(game: Game, folder: Path) -> str:
    """A history has the pending decision on one line."""
    if not game.pending:
        return ""
    head, tasks = _parts(game, game.pending.prompt, folder)
    return inline({**head, "tasks": bracketed(tasks)})


def _parts(game: Game, prompt: str, folder: Path) -> tuple[dict[str, object], list[str]]:
    tasks = [action_text(each, folder) for each in without_the_lost(game).agenda.tasks]
    return {"prompt": quoted_text(prompt), **keys_text(replace(game.agenda, tasks=()), folder)}, tasks


def read_pending(node: Node, game: Game, folder: Path) -> Game:
    """The first task asks its question afresh, so the `prompt` is only there for whoever reads the file."""
    given = node.fields(("tasks",), ("prompt", *keys_of(Agenda)))
    tasks = tuple(read_task(each, game, folder) for each in given.pop("tasks").items())
    given.pop("prompt", None)
    agenda = replace(Reader(game, folder).made(Agenda, given), tasks=tasks)
    with _on_trial(node):
        waiting = worked_through(replace(game, agenda=agenda))
    if not waiting.pending or waiting.agenda != agenda:
        raise node.error(f"The first of these tasks has no decision to wait for. {_REMEDY}")
    return waiting


def rehearse(node: Node, waiting: Game) -> None:
    """The default and the first choices are played out, so that damage shows now and not in play."""
    assert waiting.pending
    ids = [each.id for each in waiting.pending.choices]
    for id in (each for each in ids if each in (waiting.pending.default, *ids[:_MOST_REHEARSED])):
        # Play reports bad input itself, as when the wrong number of dice was given.
        with _on_trial(node), suppress(BadInput):
            game = apply(waiting, Answer(id))
            while game.pending and game.pending.default:
                game = apply(game, Answer(game.pending.default))


@contextmanager
def _on_trial(node: Node) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Tasks trust one another, so a damaged one can fail in any way.
        raise node.error(f"These tasks do not fit the position. {_REMEDY}") from error
