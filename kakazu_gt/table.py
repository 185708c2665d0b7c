"""A game to play from Python."""

import json
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from kakazu_gt.errors import BadInput
from kakazu_gt.files.action_lists import RefusedLine, parse_actions, play_list
from kakazu_gt.files.actions import action_text
from kakazu_gt.files.games import view_named
from kakazu_gt.files.records import save_record
from kakazu_gt.files.references import counter_named
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.game_answers import event_answer, pending_lines, position_lines, refusal_answer, state_answer
from kakazu_gt.opponent import play_opponent
from kakazu_gt.play.action import Option
from kakazu_gt.play.options import options
from kakazu_gt.play.record import Record
from kakazu_gt.reading.document import Node
from kakazu_gt.rules.ruling import Refusal

Actions = str | Mapping[str, Any] | Sequence[str | Mapping[str, Any]]


class Table:
    """A table holds a game in play, and `print` shows its position. `kakazu_gt.load` gives one.

    A `side` is 'american', 'japanese' or 'umpire'. Where none is given, it is the one that `load` was given,
    or else the view that was saved. Against the opponent, only the American view is open until the game ends.
    """

    def __init__(self, record: Record, side: str | None = None) -> None:
        self._record = record
        self._viewer = view_named(record.game, side)
        play_opponent(record)

    def play(
        self, actions: Actions, *, side: str | None = None, defaults: bool = False
    ) -> list[dict[str, Any]]:
        """This takes an action or a list of them, as data or as YAML, and gives the events that followed.

        It raises `Refusal` or `BadInput` at the first action that fails. Those before it stand.
        """
        before = self._view(side)
        try:
            play_list(self._record, _document(actions), before.viewer, defaults)
        except RefusedLine as refused:
            raise Refusal(refused.note) from None
        return [event_answer(each) for each in self._view(side).log.since(len(before.log))]

    def options(
        self, *counters: str, hex: str | int | None = None, side: str | None = None
    ) -> list[dict[str, Any]]:
        """These are the actions open to some counters, at their hex or this one, and in the game at large."""
        view = self._view(side)
        ids = list(dict.fromkeys(counter_named(view, str(each)) for each in counters))
        at = None if hex is None else view.board.grid.hex(str(hex))
        return [_option(each) for each in options(view, ids, at)]

    def state(self, side: str | None = None) -> dict[str, Any]:
        """This gives the turn, any pending decision, and the counters and caves that a side can see."""
        return state_answer(self._view(side))

    def undo(self, side: str | None = None) -> str | None:
        """This takes back the last action that a side saw, and says what it was. With none, it gives None."""
        viewer = self._view(side).viewer
        label = self._record.undo_label(viewer)
        self._record.undo(viewer)
        return label

    def save(self, path: str | Path) -> None:
        """This raises `BadInput` if it cannot save, and then any earlier file is as it was."""
        if not isinstance(path, str | PathLike):
            raise BadInput(f"A game is saved to a path, not {type(path).__name__}.")
        save_record(self._record, Path(path), self._record.game.view)

    def __str__(self) -> str:
        view = self._view(None)
        return "\n".join([*position_lines(view), *pending_lines(view)])

    def __repr__(self) -> str:
        return f"<Table: {Path(self._record.game.map).name}, {self._record.game.moment}>"

    def _view(self, side: str | None) -> View:
        game = self._record.game
        return seen_by(game, (game.only_view or self._viewer) if side is None else view_named(game, side))


def _document(actions: Actions) -> Node:
    """Data is read as JSON, which is YAML. Each action has a line, so that an error says which it was."""
    if isinstance(actions, str):
        return parse_actions(actions, "actions")
    listed: Sequence[Any] = actions if isinstance(actions, list | tuple) else [actions]
    try:
        lines = [
            each if isinstance(each, str) else json.dumps(dict(each), ensure_ascii=False) for each in listed
        ]
    except (TypeError, ValueError, RecursionError):
        raise BadInput("An action is YAML text, or a dict of text, numbers and lists.") from None
    return parse_actions("\n".join(f"- {line}" for line in lines) or "[]", "actions")


def _option(option: Option) -> dict[str, Any]:
    return {
        "text": option.text,
        "action": yaml.load(action_text(option.action), yaml.BaseLoader),
        "needs": option.blank and option.blank.field,
        "refused": option.refusal and refusal_answer(option.refusal),
    }
