from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from kakazu_gt.game.history import History

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import read_game
from kakazu_gt.files.saving import game_text
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.overlays.counters import spreads_of
from kakazu_gt.play.reminders import reminders
from kakazu_gt.reading.document import parse_document
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.stacks.stack import Stack
from tests.play.random_play import example, states_from


@pytest.fixture(scope="module", params=range(5))
def seed(request):
    """Its scope runs the tests of one seed together, so that they tend to share a process and its games."""
    return request.param


def reread(text):
    return read_game(parse_document(text, "game.yaml"), Path())


def test_undone_gives_the_start_and_redone_the_end(seed):
    history, states = History(example()), [example()]
    for game in states_from(seed):
        history.record(game)
        states.append(game)
    for game in states[-2::-1]:
        history.undo(None)
        assert history.game == game
    for game in states[1:]:
        history.redo(None)
        assert history.game == game


def test_save_then_load_is_the_identity(seed):
    for game in states_from(seed):
        assert reread(game_text(game, Path())) == game


def test_nothing_hidden_leaks(seed):
    def known(game, side):
        view = seen_by(game, side)
        stacks = [Stack(game, [each.id], viewer=side) for each in view.counters if each.is_infantry]
        reaches = [
            stack.refusal or {to: each.cost for to, each in stack.reach.routes.items()} for stack in stacks
        ]
        return view, spreads_of(view), reminders(view), problems(replace(view, turn=0)), reaches

    for game in states_from(seed)[:40:8]:
        for side in Side:
            secrets = [
                id
                for id, each in enumerate(game.counters)
                if each.side is side.enemy and each.has(Status.HIDDEN)
            ]
            without = replace(game.changed(dict.fromkeys(secrets)), seed=99)
            if side is Side.AMERICAN:
                without = replace(without, tunnels=()).with_caves(c for c in game.caves if not c.hidden)
            assert known(game, side) == known(without, side)


def test_a_mangled_file_is_read_or_refused_with_its_line(seed):
    random = Random(seed)
    text = game_text(states_from(seed)[29], Path())
    words = [*text.split(), *"[]{}:,-\"'\n\t&*!", "-1", "1e999", "9" * 30, "null", "\n  - ", "H5:crest", ""]
    for _ in range(150):
        start = random.randrange(len(text))
        mangled = text[:start] + random.choice(words) + text[start + random.choice((0, 1, 3, 8, 60)) :]
        try:
            game = reread(mangled)
        except BadInput as error:
            assert str(error).startswith("game.yaml, line ")
        else:
            assert reread(game_text(game, Path())) == game
