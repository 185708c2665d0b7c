"""What stays picked as the game changes, and what the menus offer for it."""

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.statuses import Status
from kakazu_gt.overlays.counter_faces import face_of
from kakazu_gt.play.action import Option
from kakazu_gt.play.setup.placing import PlaceCounter
from tests.support import game_of


def enabled(player, *ids):
    return [id for id in ids if player.window.commands[id].isEnabled()]


@pytest.mark.parametrize(
    ("units", "left"),
    [
        ("am squad H8 carries: [lmg]; am leader H8", 2),  # The LMG stays behind (A4.431).
        ("am squad H8; am leader H8", 1),
        ("ja squad H8 concealed: yes; ja leader H8 concealed: yes", 1),
    ],
)
def test_a_second_delete_takes_nothing_else(play, units, left):
    player = play(units)
    player.click("H8")
    player.window.planner.pick([player.window.planner.selection.here[0].id])
    player.press("Del", "Del")
    assert (len(player.game.counters), "1" in player.game.by_id) == (left, True)
    assert player.window.planner.selection.ids == ()


def test_a_unit_stays_picked_when_it_drops_a_weapon_and_when_that_is_undone(play):
    player = play("am squad H8 carries: [lmg]; am leader H8")
    player.click("H8")
    player.window.planner.pick(["0"])
    player.window.commands["drop_weapon"].trigger()
    assert (len(player.game.counters), player.window.planner.selection.ids) == (3, ("0",))
    player.press("Ctrl+Z")
    assert (len(player.game.counters), player.window.planner.selection.ids) == (2, ("0",))


def test_the_menus_offer_what_the_picked_counters_can_do(play):
    player = play("am army-1st-squad H8; am m4 J4 facing: J5/I5, bogged: yes")
    some = ("double_time", "pace", "reduce", "unbog", "beach", "capture", "broken", "remove")
    assert enabled(player, *some) == []
    player.click("H8")
    assert enabled(player, *some) == ["double_time", "pace", "reduce", "broken", "remove"]
    player.press("B")
    assert player.window.commands["broken"].isChecked()
    player.click("J4")
    assert enabled(player, *some) == ["unbog", "capture", "remove"]


def test_a_command_with_several_options_asks_which_and_then_for_its_blank(play):
    player = play("am squad H8; am leader H8")
    player.click("H8")
    player.will_answer("Down", "Return")
    player.press("T")
    player.answer("al")
    assert [each.name for each in player.game.counters] == ["", "al"]


def test_a_command_that_a_rule_forbids_can_be_overruled(play):
    player = play("am squad H8 pinned: yes")
    player.click("H8")
    player.press("D")
    assert "A7.8" in player.question
    player.window.question.go.click()
    assert "overruled" in player.log and player.game.counters[0].has(Status.CX)


def test_assault_movement_ends_the_move(play):  # A4.61
    player = play("am squad H8")
    player.click("H8")
    player.press("A")
    player.drag("H8", "H9")
    assert (player.where, player.game.counters[0].progress.done) == (["H9"], True)


def test_a_path_that_was_clicked_out_is_not_given_up_for_another(play):
    player = play("am squad H8")
    for name in ("H8", "H9", "H10"):
        player.click(name)
    player.drag("H8", "G8")
    assert ("overrule" in player.question, player.where) == (True, ["H8"])


def test_a_unit_that_is_dragged_onto_a_craft_in_setup_goes_aboard(play, gt):
    player = play(game_of("am lcv Q18; am squad O18", board=gt, turn=""))
    player.drag("O18", "Q18")
    assert player.where == ["Q18", "Q18:aboard"]


def test_a_unit_shows_its_letter():
    squad, wire = game_of("am squad H8 letter: K", "ja wire H9").counters
    assert (face_of(squad).letter, face_of(wire).letter) == ("K", "")


def test_escape_cancels_who_carries_it_after_the_mouse_button_is_let_go(play):
    """The release that ends a double-click or a drag reaches the menu that it opened."""
    player = play("am squad H8; am squad H8")
    player.click("H8")
    ways = [
        Option(PlaceCounter(counter_type("lmg"), carried_by=each.id), each.title)
        for each in player.game.counters
    ]
    menus = []

    def let_go_and_escape():
        menus.append(menu := QApplication.activePopupWidget())
        QTest.mouseRelease(menu, Qt.MouseButton.LeftButton, pos=QPoint(1, 1))
        QTest.keyClick(menu, Qt.Key.Key_Escape)

    QTimer.singleShot(0, let_go_and_escape)
    player.window.dispatcher.take_one_of(ways, "Who carries it?")
    assert (len(menus), [each.load for each in player.game.counters]) == (1, [(), ()])
    player.will_answer("Down", "Return")
    player.window.dispatcher.take_one_of(ways, "Who carries it?")
    assert [len(each.load) for each in player.game.counters] == [0, 1]
