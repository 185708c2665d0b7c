"""The `play` command."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from kakazu_gt.cli.messages import opened_record, wrote
from kakazu_gt.errors import BadInput
from kakazu_gt.files.action_lists import RefusedLine, parse_actions, play_list, take_defaults
from kakazu_gt.files.disk import spare
from kakazu_gt.files.games import view_named
from kakazu_gt.files.records import save_record
from kakazu_gt.game.events import Event
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import View, seen_by
from kakazu_gt.game_answers import event_answer, pending_lines, position_lines, refusal_answer, state_answer
from kakazu_gt.opponent import play_opponent
from kakazu_gt.play.record import Record
from kakazu_gt.reading.document import MAX_BYTES, Node
from kakazu_gt.reading.text_files import decoded, read_at_most, read_text

_STDIN = "standard input"


def play(arguments: Namespace) -> int:
    record = opened_record(arguments.game)
    side = view_named(record.game, arguments.side)
    already_told = len(record.game.log.told_to(side))
    refused = _played(record, arguments, side)
    original = _saved(record, arguments) if arguments.output else None
    view = seen_by(record.game, side)
    events = view.log.since(already_told)
    if arguments.json:
        refusal = refused and refusal_answer(refused.note) | {"line": refused.line}
        print(
            json.dumps(state_answer(view) | {"events": list(map(event_answer, events)), "refused": refusal})
        )
    else:
        print("\n".join(_lines(view, events, refused, arguments, original)))
    return 1 if refused else 0


def _played(record: Record, arguments: Namespace, side: Side | None) -> RefusedLine | None:
    if arguments.actions is None:
        play_opponent(record)
        if arguments.defaults:
            take_defaults(record)
        return None
    folder = Path(arguments.actions).parent
    try:
        play_list(record, _actions(arguments.actions), side, arguments.defaults, folder)
    except RefusedLine as refused:
        return refused
    return None


def _actions(name: str) -> Node:
    if name != "-":
        return parse_actions(read_text(Path(name)), name)
    if sys.stdin is None:
        raise BadInput(f"There is no {_STDIN} to read the actions from.")
    return parse_actions(decoded(read_at_most(sys.stdin.buffer, MAX_BYTES, _STDIN), _STDIN), _STDIN)


def _saved(record: Record, arguments: Namespace) -> Path | None:
    if arguments.actions not in (None, "-"):
        spare(arguments.output, "the list of actions", [arguments.actions])
    return save_record(record, arguments.output, record.game.view)


def _lines(
    view: View, events: list[Event], refused: RefusedLine | None, arguments: Namespace, original: Path | None
) -> Iterator[str]:
    yield from (each.text for each in events)
    if refused:
        yield f"Refused, at line {refused.line}: {refused}. To do it anyway, add 'overrule: true'."
    if arguments.actions is None:
        yield from position_lines(view)
    elif not (events and events[-1].text == view.moment and not refused):
        yield f"Now: {view.moment}"
    yield from pending_lines(view)
    if arguments.output:
        yield wrote(arguments.output, original)
