"""Defensive First Fire in the window."""

from pathlib import Path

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


def test_while_the_move_waits_a_click_picks_the_cave_that_has_a_shot(open_window):
    player = open_window(str(Path(__file__).parent / "positions" / "cave-fight.yaml"))
    player.qtbot.wait(1)
    player.view.frame(player.game.board.grid.area("D5:M13"))
    player.drag("F9", "E10")
    assert player.reads.startswith("The move has paused")
    player.click("G10")  # Americans stand on top, and the other cave faces away.
    assert set(player.window.planner.selection.ids) == {"N", "chui"}
