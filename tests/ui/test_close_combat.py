"""Advancing on the enemy, and fighting him, in the window."""

from tests.support import game_of


def test_an_advance_and_its_close_combat_show_the_odds_and_take_few_inputs(play):
    units = "am marine-rifle-squad J4; ja japanese-1st-squad J5"
    player = play(game_of(units, head="view: american\nseed: 1", turn="turn: 1\nphase: advance"))
    player.click("J4")
    player.click("J5")
    player.press("Return", "N")
    player.click("J5")
    assert "American 1-1 kills 17%, Japanese 1-1 kills 17%" in player.reads  # A DR of 4 or less
    player.press("Return")
    assert "1-1, Kill Number 5" in player.log


def test_an_attack_on_a_tank_shows_its_odds_and_asks_who_goes_in(play):
    units = "am m4 J5 buttoned_up: true; ja japanese-1st-squad J5; ja japanese-leader-9-1 J5"
    player = play(game_of(units, head="view: japanese\nseed: 1", turn="turn: 1\nphase: close_combat"))
    player.click("J5")
    assert "Japanese kills 42%" in player.reads  # A DR of 6 or less, at −1 against a CC Value of 6
    player.press("Return")
    assert "the next Japanese attack" in player.asks
    player.press("Return")
    assert "CC Value 6" in player.log
