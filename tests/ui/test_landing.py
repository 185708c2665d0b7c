from dataclasses import replace

from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.overlays.marks import Tint
from kakazu_gt.ui.panels.shore_report import putting_in
from tests.rules.landing.test_card import gt as gt_game


def low_rolls(player):
    """This answers every check with real dice that pass it, and goes on past every hidden position."""
    while decision := player.game.pending:
        if decision.dice:
            player.roll(12)
        else:
            player.press("Return")


def to_the_next_american_move(player):
    for phase in (Phase.RALLY, Phase.MOVEMENT) * 2:
        player.window.modes.prompt_line.turn_bar.phases[phase].click()
        if player.window.question.isVisible():  # The other craft have still to enter.
            player.window.question.go.click()


def test_a_landing_from_the_maps_edge_onto_gavutu(player):
    player.window.commands["example_gt"].trigger()
    player.qtbot.wait(1)
    player.view.fit()
    player.use_real_dice()
    player.press("N", "N", "N")
    player.drag("X17", "T17")
    low_rolls(player)
    assert (player.where[5:7], f"{player.game.counters[5].title}: 31 of 39 PP" in player.reads) == (
        ["T17", "T17:aboard"],
        True,
    )
    to_the_next_american_move(player)
    player.point("O18")
    assert "It can Beach bow on against 4032" in player.reads
    player.drag("T17", "O18")
    low_rolls(player)
    craft = player.game.counters[5]
    assert (str(craft.hex)[0], craft.has(Status.BEACHED), "Aground check in" in player.log) == (
        "P",
        True,
        True,
    )
    to_the_next_american_move(player)
    assert "Must unload as soon as it can" in player.window.modes.play_panel.due.toPlainText()
    player.drag(str(craft.hex), "O18")
    low_rolls(player)
    assert (player.where[6:10], "Fanatic" in player.reads) == (["O18"] * 4, True)
    assert player.game.counters[5].has(Status.RECALLED)
    player.drag("O18", "M18")
    low_rolls(player)
    assert (player.game.moment, player.where[6]) == ("Turn 3, American Movement Phase", "M18")


def test_loading_a_craft_from_the_palette(open_window):
    player = open_window("GT")
    player.press("Ctrl+N")
    for words in ("lcv", "paramarine squad"):
        player.press("K")
        player.type(words)
        player.press("Return")
        player.click("X17")
    report = player.window.modes.setup_panel.report.toPlainText()
    assert (player.where, f"{player.game.counters[0].title}: 10 of 39 PP" in report) == (
        ["X17:offmap", "X17:aboard"],
        True,
    )


def test_the_quick_referee_shows_where_a_craft_can_beach(open_window):
    player = open_window("GT")
    player.form.pick("lcv")
    player.click("R17")
    player.point("P18")
    assert (player.hex("P18"), 5) in player.view.shading.sites and "can Beach against 4032" in player.reads


def test_naval_fire_and_the_card(open_window):
    player = open_window("GT")
    player.press("F9")
    fire = player.window.referee.fire
    fire.kind.setCurrentIndex(5)
    assert player.shade("X22") and not player.shade("X5") and not player.shade("W22")
    player.click("X22")
    fire.naval.declare.click()
    player.press("F9")  # Declaring him began a game, which opens on its setup.
    assert player.shade("H20").tint is Tint.IMMUNE
    player.click("N18")
    assert sorted(fire.naval.tool.area.values()) == [12, 12, *[24] * 7]
    fire.naval.shell.setCurrentText("WP")
    assert "no WP" in fire.naval.page.toPlainText() and not fire.naval.roll.isEnabled()
    player.press("Ctrl+I")
    card = player.window.modes.prompt_line.card
    card.followed.emit("period:1")
    player.press("N")
    assert all(
        each in card.toPlainText()
        for each in ("Assault Period 1", "4153", "Moist", "Coral", "Civilian", "Integrity")
    )
    card.followed.emit("next:")
    assert (player.game.card.period, "4153" in card.toPlainText()) == (2, False)


def test_the_japanese_view_is_not_shown_the_observers_hex(open_window):
    player = open_window("GT")
    player.press("Ctrl+N", "F5", "F9")
    fire = player.window.referee.fire
    fire.kind.setCurrentIndex(5)
    player.click("X22")
    fire.naval.declare.click()
    player.click("N18")
    player.press("F6")
    assert ("X22" in fire.naval.page.toPlainText(), player.view.marks.token) == (False, None)


def test_the_panel_says_that_late_beaching_costs_one_mp(gt):  # E5.23
    assert "free as it enters the hex, and 1 MP later" in putting_in(gt, gt.grid.hex("P18"), None)
    assert putting_in(gt, gt.grid.hex("S18"), None) == ""


def test_the_declared_observer_binds_once_play_begins(play):  # GT11
    player = play(gt_game(card="observers: X19"))
    player.view.fit()
    player.click("X11")
    player.press("F9")
    fire = player.window.referee.fire
    fire.kind.setCurrentIndex(5)
    assert "120mm from 4150 on 2155" in player.read(fire.naval) and "C1.2" in player.read(fire.naval)


def test_the_american_view_places_a_japanese_hero_unasked(play):
    player = play(replace(gt_game(card="heroes: 1, heroes_used: 1"), view=Side.AMERICAN))
    player.window.modes.setup_panel.hand.change_side(Side.JAPANESE)
    player.drop("japanese-hero", "K21")
    player.qtbot.waitUntil(lambda: bool(player.where))
    assert (player.question, player.where) == (None, ["K21"])


def at_sea(player):
    player.window.commands["example_gt"].trigger()
    player.qtbot.wait(1)
    player.view.fit()
    player.use_real_dice()
    player.press("N", "N", "N")
    player.drag("X17", "T17")
    low_rolls(player)


def test_the_shore_is_marked_and_two_clicks_beach_a_craft(player):
    at_sea(player)
    to_the_next_american_move(player)
    player.click("T17")
    marked = {str(hex): shade.text for hex, shade in player.view.shading.shades.items()}
    assert (marked["O18"], marked["P14"], "N18" in marked) == ("Beach", "Pier", False)
    player.click("O18")
    assert (player.where[5], "press Enter or click 4032 again" in player.reads) == ("T17", True)
    player.click("O18")
    low_rolls(player)
    craft = player.game.counters[5]
    assert str(craft.hex.neighbour(craft.beached_across)) == "O18"


def test_the_phase_does_not_end_unasked_while_craft_must_enter(player):
    at_sea(player)
    player.press("N")
    assert player.game.phase is Phase.MOVEMENT
    assert "Must enter this turn" in player.window.question.text.text()
    player.press("Return")
    assert player.game.phase is not Phase.MOVEMENT


def test_a_calculator_that_is_out_of_sight_does_not_stretch_the_window(player):
    at_sea(player)
    before = player.window.referee.minimumSizeHint().height()
    assert player.window.referee.fire.minimumSizeHint().height() > before
    player.qtbot.wait(1)
    assert player.window.referee.minimumSizeHint().height() == before
