from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtTest import QTest

from kakazu_gt.game.location import location_named
from kakazu_gt.overlays.marks import Tint


def test_the_first_minute(player):
    assert "Kakazu Ridge" in player.window.windowTitle()
    assert player.reads.startswith("Click a hex")
    player.click("H8")
    assert (player.shade("H9").text, player.shade("H10").tint) == ("2", Tint.DOUBLE_TIME)
    player.point("H10")
    assert player.reads.startswith("H8 to H10: 6 MF Double Time only.")
    assert "H9 to H10: 4 MF 2 debris: 1 + Open Ground KR3 2 up one level: doubled B10.4 " in player.reads
    assert "Kakazu West" in player.reads
    assert player.window.under_pointer.text().split("   ·   ") == ["H10", "level 1", "debris"]


def test_an_unconfirmed_ruling_explains_itself_on_hover(player):
    player.form.pick("m4")
    player.click("H9")
    player.point("H10")
    mark = player.window.referee.movement.page.document().find("*")
    assert "Unconfirmed" in mark.charFormat().toolTip()


def test_shading_and_panel_agree(player):
    for unit, start, points in (("leader", "G9", "MF"), ("m4", "H6", "MP")):
        player.form.pick(unit)
        player.click(start)
        assert len(player.view.shading.shades) > 10
        for hex, shade in player.view.shading.shades.items():
            player.point(str(hex))
            assert player.reads.split(": ")[1].startswith(f"{shade.text} {points}")
            assert ("to pass every check" in player.reads) == (shade.chance < 1)


def test_a_forbidden_hex_says_why(player):
    player.click("H8")
    player.point("H7")
    assert "Falling DR fails on 10+ (17%), falls on 12+ (3%)" in player.reads
    player.form.infantry.portage.setValue(3)
    assert "Climbing, it can carry only 2 PP B11.41" in player.reads
    player.form.pick("truck")
    player.point("H9")
    assert "not allowed Only a fully tracked AFV can enter debris KR3" in player.reads
    player.click("H9")
    assert player.reads.startswith("It cannot be in H9")


def test_bog_odds(player):
    player.form.pick("m4")
    player.click("H8")
    player.point("H9")
    assert "Bog in H9 on 8+ (42%)" in player.reads


def test_clicking_out_a_path_and_taking_it_back(player):
    player.click("H8")
    player.trace("I9", "H9")
    assert player.reads.startswith("H8 to H9: 4 MF")
    assert (player.shade("H10"), player.shade("I10").text) == (None, "6")
    player.trace("H10")
    assert "cannot go on to H10" in player.window.statusBar().currentMessage()
    assert "It takes 8 MF, and the unit has 6" in player.reads
    player.press("Backspace")
    assert player.shade("H9").text == "4"
    player.press("Esc")
    assert (player.shade("H9").text, player.selected) == ("2", "H8")
    player.press("Esc")
    assert player.view.shading is None


def test_picking_crest_status_for_the_last_step(player):
    player.click("H8")
    player.trace("G9")
    assert player.reads.startswith("H8 to IN G9: 4 MF")
    page = player.window.referee.movement.page
    page.anchorClicked.emit(QUrl(page.document().find("Crest status").charFormat().anchorHref()))
    assert player.reads.startswith("H8 to G9 Crest: 3 MF")


def test_a_path_by_keyboard(player):
    player.click("H8")
    player.press("P", "Down", "Return", "Down", "Return")
    assert player.reads.startswith("H8 to H10: 6 MF")


def test_unit_options(player):
    player.click("H8")
    QTest.mouseClick(player.form.infantry.leader, Qt.MouseButton.LeftButton, pos=QPoint(8, 10))
    assert player.shade("H10").tint is Tint.NORMAL
    player.form.pick("leader")
    QTest.mouseClick(player.form.infantry.wounded, Qt.MouseButton.LeftButton, pos=QPoint(8, 10))
    assert (player.shade("H10"), player.shade("G9").aside) == (None, "Crest")


def test_facing(player):
    player.form.pick("m4")
    player.click("X4")
    player.press("E")
    assert "X3/Y4" in player.form.stance.currentText()
    assert (player.shade("X3").text, player.shade("X5").text) == ("2", "4")


def test_a_house_rule(player):
    player.click("H9")
    player.window.commands["debris_uphill_3"].trigger()
    assert player.shade("H10").text == "3"


def test_a_doubtful_hex_says_so(player):
    player.click("A22")
    assert "Doubtful reading of A22" in player.reads


def test_a_kept_path_is_costed_again_when_the_unit_changes(player):
    player.click("H8")
    player.trace("H9", "H10")
    player.window.commands["debris_uphill_3"].trigger()
    assert player.reads.startswith("H8 to H10: 5 MF")
    player.form.infantry.cx.setChecked(True)
    assert str(player.window.planner.kept.location) == "H9"


def test_picking_half_or_all_mp_in_woods(player):
    player.form.pick("m4")
    player.click("E6")
    player.trace("E7")
    assert "✓ half MP 7½ MP 58% ALL MP ALL MP 92%" in player.reads
    assert "Bypass along D6" in player.reads
    player.press("W")
    assert player.reads.startswith("E6 to E7: ALL MP")


def test_bypass_is_drawn_along_its_hexsides(player):
    player.click("HH9")
    player.trace("HH10")
    player.press("W")
    assert "Go on. Infantry cannot end its move in Bypass" in player.reads
    player.trace("HH11")
    (path,) = player.view.marks.paths
    assert player.reads.startswith("HH9 to HH11: 4 MF")  # 2 uphill in Bypass, and 2 into the next house
    assert player.hex("HH10").centre not in [point.at for point in path.points]
    assert len(path.points) == 6  # the two dots, and both ends of two hexsides


def test_the_safest_route_is_offered_beside_the_cheapest(player):
    player.form.pick("m4")
    player.window.planner.place(location_named(player.window.planner.board, "H9"), 3)
    player.point("H8")
    assert "✓ Cheapest 5 MP 84% Safest 9 MP" in player.reads
    assert (player.shade("H8").text, player.shade("H8").aside) == ("5", "84%")
    player.press("S")
    assert "Start in Reverse" in player.reads
    assert (player.shade("H8").text, player.shade("H8").chance) == ("9", 1)


def test_a_custom_vehicle_at_night(player):
    player.form.pick("custom")
    player.click("H8")
    assert player.shade("H9").text == "5"
    player.form.night.setChecked(True)
    player.form.vehicle.mp.setValue(20)
    assert player.shade("H9").text == "7"
    player.form.vehicle.armored.setChecked(False)
    assert player.shade("H9") is None
