"""Rallies, routs, Snipers and Fire Lanes in the window, with no click to spare."""

from dataclasses import replace

from PySide6.QtCore import QTextBoundaryFinder, QUrl

from kakazu_gt.game.residual import FireLane
from kakazu_gt.game.sides import Side
from kakazu_gt.play.combat.results.by_hand import ApplyResult
from kakazu_gt.play.combat.snipers.sniper_attack import Snipe
from kakazu_gt.play.decisions import Answer
from tests.support import at, dug, game_of, throws
from tests.ui.test_feed import words
from tests.ui.test_options import buttons

BROKEN = "broken: yes, dm: yes"


def in_phase(phase, units, markers="", head="view: american\nseed: 1"):
    return game_of(units, markers, head, turn=f"turn: 1\nphase: {phase}")


def test_all_rally_with_nothing_picked(play):
    player = play(in_phase("rally", f"am squad J5 {BROKEN}; am leader J5"))
    assert buttons(player) == ["Rally all that can"]
    player.press("Return")
    assert [each.kind for each in player.game.log].count("rally") == 1


def test_enter_over_a_stack_picks_it_and_rallies_nobody(play):
    player = play(in_phase("rally", f"am squad J5 {BROKEN}; am leader J5"))
    player.point("J5")
    player.press("Return")
    assert (player.selected, len(player.game.log)) == ("J5", 0)


def test_each_unit_that_must_rout_is_picked_in_turn(play):
    player = play(
        in_phase(
            "advancing_fire",
            f"am squad H9 {BROKEN}; am squad H9 {BROKEN}; ja squad H10; am squad E5 {BROKEN}",
        )
    )
    player.press("N")
    for id in "01":
        assert player.window.planner.selection.ids == (id,)
        player.press("Return")
    assert "H9" not in player.where and player.window.planner.selection.ids == ("1",)


def test_long_news_is_shown_from_its_first_line_and_names_a_unit_once(play):
    player = play(in_phase("prep_fire", "am army-1st-squad J5;" * 6))
    player.window.session.act(ApplyResult("NMC", at(player.game, "J5"), dice=throws(*[43] * 6)))
    card = player.window.modes.play_panel.feed.cards[-1]
    player.qtbot.waitUntil(lambda: card.lines[-1][0].visibleRegion().isEmpty())
    player.qtbot.wait(20)
    assert not card.lines[0][0].visibleRegion().isEmpty()
    assert (words(card).count("– breaks"), words(card).count(": breaks")) == (6, 0)


def test_a_snipers_targets_are_all_marked_and_can_be_chosen_in_the_panel(play):
    head = "view: umpire\nseed: 1\nscenario: {japanese: {san: 4}}"
    player = play(in_phase("prep_fire", "am squad J4; am squad J5", "ja sniper K7", head))
    player.window.session.act(Snipe(Side.JAPANESE, dice=throws(2, 12)))
    player.window.session.act(Answer("attack"))
    assert set(map(str, player.view.marks.asked_about)) == {"J4", "J5"}
    assert "J4 (Enter) J5" in player.reads
    player.window.referee.movement.page.anchorClicked.emit(QUrl("choice:1"))
    assert "fires on J5" in player.log


def test_a_route_warns_of_residual_fp_and_a_fire_lane(play):
    units = "am squad K5; ja crew J3 carries: [{id: mg, type: japanese-hmg}]"
    game = in_phase(
        "movement", units, "ja mines I5 value: 8, hidden: no", "view: umpire\nresidual: [{at: J4, fp: 2}]"
    )
    lane = FireLane(at(game, "J3").hex, 4, (at(game, "J4").hex, at(game, "J5").hex), "mg")
    player = play(replace(game, fire_lanes=(lane,)))
    player.click("K5")
    player.point("J4")
    assert "J4: 2 Residual FP" in player.reads and "J4: Fire Lane of 8 FP from J3" in player.reads
    player.point("I5")
    assert "Mines; strength 8" in player.reads


def test_the_way_out_of_a_pillbox_or_into_a_cave_says_that_it_is_a_move(play):
    turn = "turn: 1\nplayer: japanese\nphase: movement"
    units = "ja squad J5:pillbox; ja squad H9"
    player = play(dug("H10 H9", units, "ja pillbox J5", "view: japanese", turn=turn))
    player.click("J5")
    assert "Move out to J5" in buttons(player)
    player.click("H9")
    assert "Move into cave H10/H9" in buttons(player)


def test_a_roll_that_is_refused_is_typed_over(play):
    head = "view: umpire\nreal_dice: yes\nscenario: {japanese: {san: 4}}"
    player = play(in_phase("prep_fire", "am squad J4", "ja sniper K7", head))
    player.window.session.act(Snipe(Side.JAPANESE))
    player.roll(54, 5)
    assert "dr 5: no attack" in player.log


def test_an_advance_tells_the_odds_of_the_close_combat_that_follows(play):
    player = play(in_phase("advance", "am army-1st-squad K11; ja japanese-crew L11; ja 9-0 L11"))
    player.click("K11")
    player.point("L11")
    # 6 FP meet 3. Uphill into debris makes it CX, so it kills on 5 or less, and is killed on 4 or less.
    assert "Then Close Combat in L11: American 2-1 kills 28%, Japanese 1-2 kills 17%" in player.reads
    player.point("K12")
    assert "Close Combat" not in player.reads


def test_an_advance_onto_a_cave_says_that_no_close_combat_follows(play):
    units = "am squad E11; ja squad F10:cave"
    player = play(dug("F10 E11 seen", units, head="view: umpire", turn="turn: 1\nphase: advance"))
    player.click("E11")
    player.point("F10")
    assert "There is no Close Combat between a cave and the ground outside it" in player.reads


def test_no_line_of_the_odds_ends_inside_a_result(play):
    player = play(in_phase("prep_fire", "am engineer-squad J4 carries: ft; ja squad J5"))
    player.click("J4")
    player.point("J5")
    breaks = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Line, player.reads)
    breaks.setPosition(player.reads.index("K/") + len("K/"))
    assert not breaks.isAtBoundary()


def test_a_stack_fires_together_before_one_of_it_fires_a_ft(play):
    player = play(in_phase("prep_fire", "am squad J5 carries: [ft]; am squad J5; ja squad J6"))
    player.click("J5")
    assert buttons(player)[0] == "Fire"
    assert "Fire the FT" in buttons(player)
