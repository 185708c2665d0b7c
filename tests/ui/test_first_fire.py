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


def test_a_click_picks_the_engineers_before_the_pinned_half_squad_beside_them(play):
    units = "am engineer-squad A8 id: A, carries: ft; am engineer-hs A8 pinned: true; ja squad A9"
    player = play(game_of(units, head="view: american", turn="turn: 1\nplayer: american\nphase: prep_fire"))
    player.click("A8")
    assert player.window.planner.selection.ids == ("A",)


def test_mines_are_found_after_the_move_and_those_they_break_are_let_go(play):
    player = play("am army-1st-squad A8 id: A; am army-1st-squad A8 id: B", "ja mines A9")
    player.use_real_dice()
    player.drag("A8", "A9")
    player.roll(33, 56, 12)
    assert player.log.index("A8 to A9") < player.log.index("revealed")
    (unbroken,) = (id for id in "AB" if not player.game.by_id[id].has(Status.BROKEN))
    assert player.window.planner.selection.ids == (unbroken,)
