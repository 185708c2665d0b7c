"""Undo after a restart, and replaying a game, in the window."""

import pytest

from kakazu_gt.files.games import load_game
from kakazu_gt.play.edits.counter_edits import Rename
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.ui.acting.pacer import Speed
from kakazu_gt.ui.autosave import unsaved_games
from tests.support import at


def move(player, id, to):
    player.window.dispatcher.act(Move((id,), to=at(player.game, to)))


def shown(player):
    return [str(each.location) for each in player.window.session.view.counters]


@pytest.fixture
def played(play):
    """The Americans move twice, and between those moves a hidden Japanese squad is named."""
    player = play("am squad H5; am squad J3; ja squad X15 hidden: true")
    move(player, "0", "H6")
    player.press("F6")
    player.window.dispatcher.act(Rename(("2",), "Mori"))
    player.press("F5")
    move(player, "1", "J4")
    return player


@pytest.mark.parametrize("saved", [True, False])
def test_undo_and_redo_survive_a_restart(played, open_window, tmp_path, saved):
    played.press("F7", "Ctrl+Z", *(["Ctrl+S"] if saved else []))
    played.window.close()
    player = open_window(str(tmp_path / "game.yaml"))
    if not saved:
        player.window.file_commands.notice.buttons["Resume"].click()
    assert player.where == ["H6", "J3", "X15"]
    player.press("Ctrl+Y")
    assert player.where == ["H6", "J4", "X15"]
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (player.where, player.game.by_id["2"].name) == (["H5", "J3", "X15"], "")


def test_a_side_is_asked_before_it_undoes_what_was_saved(played, open_window, tmp_path):
    played.press("Ctrl+S")
    played.window.close()
    player = open_window(str(tmp_path / "game.yaml"))
    player.press("Ctrl+Z")
    assert "another view" in player.question
    player.press("Return")
    assert player.where == ["H6", "J3", "X15"]


def test_an_edited_position_opens_and_says_that_its_history_is_gone(played, open_window, tmp_path):
    played.press("Ctrl+S")
    played.window.close()
    path = tmp_path / "game.yaml"
    path.write_text(path.read_text("utf-8").replace("hex: H6", "hex: H7", 1), "utf-8")
    player = open_window(str(path))
    assert "history no longer fits" in player.window.file_commands.notice.text.text()
    assert (player.where[0], player.window.commands["undo"].isEnabled()) == ("H7", False)


def test_a_replay_steps_through_what_the_view_saw(played):
    bar = played.window.modes.prompt_line.replay_bar
    played.press("Ctrl+R")
    assert (bar.isVisible(), shown(played), bar.buttons["Back"].isEnabled()) == (True, ["H5", "J3"], False)
    bar.buttons["Forward"].click()
    assert shown(played) == ["H6", "J3"] and "H6" in bar.words.text() and "J4" not in played.log
    bar.buttons["Forward"].click()
    assert (shown(played), bar.buttons["Forward"].isEnabled()) == (["H6", "J4"], False)
    assert "Mori" not in played.log
    played.press("F7")
    bar.buttons["Back"].click()
    assert shown(played) == ["H6", "J3", "X15"] and "Mori" in bar.words.text()
    played.press("Home")
    played.qtbot.waitUntil(lambda: shown(played) == ["H5", "J3", "X15"])
    bar.buttons["Last"].click()
    assert shown(played) == ["H6", "J4", "X15"]


def test_a_replay_plays_by_itself_to_its_end(played):
    bar = played.window.modes.prompt_line.replay_bar
    played.window.controls.pacer.set_speed(Speed.INSTANT)
    played.press("Ctrl+R")
    bar.play.click()
    played.wait_for(lambda: not bar.play.isChecked())
    assert shown(played) == ["H6", "J4"]


def test_a_replay_jumps_to_the_next_player_turn(played):
    played.window.dispatcher.act(NextPhase("rally"))
    played.window.dispatcher.act(NextPhase("movement"))
    played.press("Ctrl+R")
    played.window.modes.prompt_line.replay_bar.buttons["Next turn"].click()
    assert played.window.session.view.moment == "Turn 1, Japanese Rally Phase"


def test_a_replay_changes_nothing(played):
    game = played.game
    played.press("Ctrl+R", "Ctrl+Z", "N", "F1")
    move(played, "0", "H4")
    assert "This is a replay" in played.window.statusBar().currentMessage()
    played.window.modes.prompt_line.replay_bar.buttons["Done"].click()
    assert (played.game is game, shown(played)) == (True, ["H6", "J4"])
    assert not played.window.modes.prompt_line.replay_bar.isVisible()
    played.press("Ctrl+R")
    played.window.close()
    assert load_game(unsaved_games()[0].file)[0].counters == game.counters


def test_the_log_follows_each_step_and_leaves_out_the_heading_of_an_empty_phase(play):
    player, pages = play("am squad H5"), []
    for key in ("F1", "N", "N", "F1"):
        pages.append(player.log)
        player.press(key)
    assert [line.startswith("Turn 1") for line in player.log.splitlines()] == [False, True, False]
    for page in reversed(pages):
        player.press("Ctrl+Z")
        assert player.log == page


def test_a_damaged_autosave_is_resumed_and_a_copy_of_it_is_kept(played, open_window):
    played.window.close()
    (kept,) = unsaved_games()
    kept.file.write_bytes(damaged := kept.file.read_bytes()[:-40])
    player = open_window("KR")
    player.window.file_commands.resume(kept)
    assert "last actions in this file are damaged" in player.window.file_commands.notice.text.text()
    assert (player.where[0], kept.file.with_stem(f"{kept.file.stem}.original").read_bytes()) == (
        "H6",
        damaged,
    )
    assert unsaved_games() == []
