"""The strip that shows what the game is waiting for, and real dice."""

import pytest
from PySide6.QtWidgets import QApplication

from kakazu_gt.game.statuses import Status
from tests.support import dug, game_of, moved

TANK = "am m4 K4 facing: K5/J4"
BOG_CHECK = "Bog check in K4, DRM +5: fails on 7+"


@pytest.fixture
def waiting(play):
    """This is a window in which a tank waits for its Bog check."""
    player = play(game_of(TANK, head="view: american\nreal_dice: yes"))
    player.drag("K4", "K5")
    return player


def test_the_program_rolls_unless_real_dice_are_switched_on(play):
    player = play(TANK)
    assert not player.window.commands["real_dice"].isChecked()
    player.drag("K4", "K5")
    assert (player.asks, "Bog check" in player.log) == (None, True)
    player.use_real_dice()
    assert player.window.commands["real_dice"].isChecked() and player.game.real_dice


def test_a_bog_check_takes_real_dice_in_the_strip(waiting):
    assert BOG_CHECK in waiting.asks and not QApplication.activeModalWidget()
    waiting.roll(61)
    assert (waiting.where, waiting.game.counters[0].has(Status.BOGGED)) == (["K4"], True)
    assert (waiting.asks, waiting.window.focusWidget()) == (None, waiting.view)
    assert waiting.window.modes.play_panel.feed.cards[-1].dice[-1].faces == (6, 1)


def test_undo_takes_back_a_move_that_waits(waiting):
    waiting.press("Ctrl+Z")
    assert (waiting.log, waiting.asks, waiting.window.planner.kept) == ("", None, None)


@pytest.mark.parametrize("typed", ["7", "6", "six"])
def test_what_is_not_two_dice_is_refused_and_the_roll_still_waits(waiting, typed):
    waiting.roll(typed)
    assert typed in waiting.window.statusBar().currentMessage() and BOG_CHECK in waiting.asks


@pytest.mark.parametrize("from_the_map", [False, True])
def test_enter_alone_lets_the_program_roll(waiting, from_the_map):
    if from_the_map:
        waiting.view.setFocus()
    waiting.press("Return")
    assert waiting.game.rolls == 1


def test_the_map_can_be_looked_at_but_nothing_changed_while_it_waits(waiting):
    before = waiting.game
    waiting.click("H8")
    assert waiting.selected == "H8"
    waiting.click("K4")
    waiting.press("N", "Del", "F1")
    waiting.drag("K4", "J4")
    assert waiting.game is before and "waiting for an answer" in waiting.window.statusBar().currentMessage()


def test_a_game_that_was_saved_while_it_waited_opens_with_the_strip(play):
    player = play(moved(game_of(TANK, head="real_dice: yes"), "K5"))
    assert BOG_CHECK in player.asks
    player.press("Return")
    assert "Bog check" in player.log


def test_enter_holds_a_hidden_positions_fire(play):
    head = "view: american\nalerts: yes"
    player = play(dug("H10 H9", "am squad H8; ja japanese-1st-squad H10:cave", head=head))
    player.drag("H8", "H9")
    assert [each.text() for each in player.window.modes.prompt_line.decision.buttons.values()] == [
        "Hold fire",
        "Reveal it",
    ]
    player.press("Return")
    assert (player.asks, player.where[0], player.game.counters[1].has(Status.HIDDEN)) == (None, "H9", True)


def test_one_real_roll_can_be_typed_with_real_dice_off(play):
    player = play("")
    player.press("Shift+F1")
    player.answer("43")
    assert player.log == "DR 7 (4, 3), from real dice"
