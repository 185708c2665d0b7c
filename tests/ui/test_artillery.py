"""Calling for fire, with clicks and keys."""

from kakazu_gt.game.batteries import Stage
from tests.support import dug, game_of
from tests.ui.test_options import PREP_FIRE, buttons, lit, opened, panel, pick

SQUAD = "ja squad J5"


def head(battery):
    return f"view: american\nseed: 1\nscenario: {{american: {{oba: [{{calibre: 100, {battery}}}]}}}}"


def due(player):
    return player.window.modes.play_panel.due


def test_due_now_picks_the_observer_whose_order_is_then_in_hand(play):
    player = play(game_of(f"am 8-0 J4 carries: us-radio; {SQUAD}", head=head(""), turn=PREP_FIRE))
    assert "Call the American 100mm battery 1" in due(player).toPlainText()
    due(player).followed.emit("0")
    assert (buttons(player)[0], lit(player)["J5"]) == ("Spotting Round: 100mm battery 1", "33%")
    player.click("J5")
    assert "Radio Contact" in player.reads and "10 black and 3 red" in player.reads
    player.press("Return")
    assert player.game.batteries[0].called and "Call the" not in due(player).toPlainText()


def test_an_offboard_observer_fires_from_the_support_menu(play):
    battery = "observer: J4, level: 3, registered: J5, red: 0"
    player = play(game_of(SQUAD, head=head(battery), turn=PREP_FIRE))
    pick(opened(panel(player).support), "Fire for effect")
    player.click("J5")
    assert "J5: 20 column" in player.reads
    player.press("Return")
    assert player.game.batteries[0].stage is Stage.FFE2


def test_a_mortars_crew_is_offered_its_mortar(play):
    turn = "turn: 1\nplayer: japanese\nphase: prep_fire"
    player = play(dug("H10 H9 mortar", "ja crew H10:cave; am squad H3", head="view: japanese", turn=turn))
    player.click("H10")
    assert "Opportunity Fire: Mortar Cave H10/H9" in buttons(player)


def test_aiming_a_ffe_shows_its_blast_area_and_leaves_the_registered_marker_clear(play):
    player = play(game_of(SQUAD, head=head("observer: J4, level: 3, registered: J5"), turn=PREP_FIRE))
    pick(opened(panel(player).support), "Fire for effect")
    player.click("J5")
    assert set(map(str, player.view.marks.blast_area)) == {"J5", "J4", "J6", "I5", "I6", "K5", "K6"}  # C1.32
    assert player.hex("J5") in player.view.shading.capped
    pick(opened(panel(player).support), "Spotting Round")
    player.click("J5")
    assert player.view.marks.blast_area == ()
