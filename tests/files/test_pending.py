"""A game that is saved while it waits goes on from that moment."""

from dataclasses import replace

import pytest

from kakazu_gt import BadInput
from kakazu_gt.files.games import load_game
from kakazu_gt.files.saving import save_game
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.engine import apply
from kakazu_gt.play.movement.move_end import EndMove
from tests.support import game_of, lines, moved


@pytest.fixture
def waiting():
    game = game_of("am squad H8 id: A; ja squad H11 id: foe, hidden: true", head="alerts: true")
    game = moved(game, "H10", ids=["A"])
    assert game.pending.default == "hold"
    return game


def reopened(game, folder, old="", new=""):
    path = folder / "game.yaml"
    save_game(game, path)
    before, key, after = path.read_text("utf-8").partition("pending:")
    assert old in after
    path.write_text(before + key + after.replace(old, new), "utf-8")
    return load_game(path)[0]


@pytest.mark.parametrize("choice", ["hold", "fire"])
def test_a_move_that_waits_goes_on_as_if_it_had_not_been_saved(waiting, choice, tmp_path):
    opened = reopened(waiting, tmp_path)
    assert opened == waiting
    assert apply(opened, Answer(choice)) == apply(waiting, Answer(choice))


def test_a_roll_that_waits_takes_real_dice_after_a_save(tmp_path):
    waiting = moved(game_of("am m4 H8 facing: G9/H9", head="real_dice: true"), "H9")
    assert waiting.pending.dice == 2
    bogged = apply(reopened(waiting, tmp_path), Answer("66"))
    assert "bogged" in bogged.by_id["0"].status
    assert lines(bogged) == lines(apply(waiting, Answer("66")))


def test_a_unit_lost_on_the_way_does_not_stop_the_save(waiting, tmp_path):
    *tasks, end = waiting.agenda.tasks
    assert isinstance(end, EndMove)
    bereaved = waiting.with_agenda(tasks=(*tasks, replace(end, counters=("A", "gone"))))
    assert reopened(bereaved, tmp_path) == waiting


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("firers: [foe]", "firers: [nobody]", "There is no counter 'nobody'"),
        ("end_move: [A]", "end_move: [Q9]", "There is no counter 'Q9'"),
        ("end_move", "end_mvoe", "Unknown task 'end_mvoe'"),
        ("firers: [foe]", "firers: []", "do not fit the position"),
        ("{end_move: [A]", "{jump: [A, foe]}\n    - {end_move: [A]", "do not fit the position"),
        ("{offer_hidden_fire", "{end_move: [A]}\n    - {offer_hidden_fire", "no decision to wait for"),
    ],
)
def test_damage_is_refused_with_its_line(waiting, old, new, cause, tmp_path):
    with pytest.raises(BadInput, match=rf"game\.yaml, line \d+: .*{cause}"):
        reopened(waiting, tmp_path, old, new)
