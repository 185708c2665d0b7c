"""Playing a list of actions, each read in the position that those before it led to."""

from pathlib import Path

from kakazu_gt.errors import BadInput
from kakazu_gt.files.actions import check_keys, read_action
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.opponent import act, play_opponent
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.engine import refusal_of
from kakazu_gt.play.record import Record
from kakazu_gt.reading.document import WHOLE, ListLimit, Node, parse_document
from kakazu_gt.rules.ruling import Refusal

MOST_ACTIONS = 10_000
_LIMIT = ListLimit(MOST_ACTIONS, f"A list holds {MOST_ACTIONS:,} actions at most.")


class RefusedLine(Refusal):
    """This is the refusal of one action of a list. Its `line` is counted from 1."""

    line = 0


def parse_actions(text: str, name: str) -> Node:
    return parse_document(text, name, {WHOLE: _LIMIT})


def play_list(
    record: Record, actions: Node, side: Side | None, defaults: bool, folder: Path = Path()
) -> None:
    """This raises `RefusedLine` or `BadInput` at the first action that fails. Those before it stand.

    With `defaults`, a decision that the next action does not answer takes its default. Any opponent plays
    its part after each action.
    """
    nodes = actions.items()
    for node in nodes:
        check_keys(node)
    play_opponent(record)
    for node in nodes:
        try:
            with node.blamed():
                if defaults:
                    _make_way_for(node, record, side, folder)
                act(record, read_action(node, seen_by(record.game, side), folder), side)
            play_opponent(record)
        except Refusal as refusal:
            refused = RefusedLine(refusal.note)
            refused.line = node.lines[0] + 1
            raise refused from None
    if defaults:
        with (nodes[-1] if nodes else actions).blamed():
            take_defaults(record)


def take_defaults(record: Record) -> None:
    while record.game.pending:
        _take_default(record)


def _take_default(record: Record) -> None:
    """It is taken in the view of the side that is asked, since the other may not know the choices."""
    decision = record.game.pending
    assert decision and decision.default
    act(record, Answer(decision.default), decision.side)
    play_opponent(record)


def _make_way_for(node: Node, record: Record, side: Side | None, folder: Path) -> None:
    """Decisions take their defaults until one comes that the action answers, or none is left."""
    misfit = None
    while record.game.pending:
        view, action = seen_by(record.game, side), None
        try:
            action = read_action(node, view, folder)
            refusal_of(view, action)
            return
        except BadInput as error:
            if isinstance(action, Answer):
                misfit = misfit or error
        _take_default(record)
    if misfit:  # It fits no decision, so it is likelier mistyped than misplaced.
        raise misfit
