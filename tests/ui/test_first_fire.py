"""Defensive First Fire in the window."""

from kakazu_gt.game.statuses import Status
from tests.support import game_of

UNITS = (
    "am army-1st-squad A8 id: A; ja japanese-1st-squad A12 id: foe, carries: [{id: mg, type: japanese-lmg}]"
)


def watched(play):
    return play(game_of(UNITS, head="view: american\nfirst_fire: true"))


def test_a_solo_player_takes_a_known_defenders_shot_with_a_button(play):
    player = watched(play)
    player.drag("A8", "A9")
    player.window.modes.prompt_line.decision.buttons["fire"].click()
    assert player.game.by_id["foe"].has(Status.FIRST_FIRE, Status.FINAL_FIRE)


def test_firers_can_be_picked_on_the_map_while_the_move_waits(play):
    player = watched(play)
    player.drag("A8", "A9")
    player.click("A12")
    player.click("A9")
    player.press("Return")
    assert player.game.by_id["foe"].has(Status.FIRST_FIRE, Status.FINAL_FIRE)
