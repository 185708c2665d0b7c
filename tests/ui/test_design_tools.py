import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from kakazu_gt.game.design import Zone, ZoneKind
from kakazu_gt.game.layout import Layout
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.overlays.sheet import sheet_of
from kakazu_gt.ui.design.export_dialog import ExportDialog
from kakazu_gt.ui.design.tool_strip import DesignTool
from kakazu_gt.ui.design.zone_list import EYE
from tests.support import game_of

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def designing(player):
    player.press("Ctrl+Shift+D")
    player.qtbot.wait(1)
    player.view.frame(player.game.board.grid.area("E5:M14"))
    return player.window.modes.design_panel


@pytest.fixture
def painted(play):
    """This is a squad in H9, inside a victory area of H7-11, with the brush in hand."""
    player = play(game_of("am squad H9", head="view: american", turn=""))
    designing(player).zones.add(Zone(ZoneKind.VICTORY))
    player.drag("H7", "H11")
    return player


def painted_hexes(player):
    return [hex_list(each.hexes) for each in player.game.zones]


def drawn(layers):
    return [each.title for each in layers if each.id.startswith("zone-")]


def click_eye(desk, row):
    zones = desk.zone_list
    QTest.mouseClick(zones.viewport(), LEFT, pos=zones.visualRect(zones.model().index(row, EYE)).center())


def click_link(page, words):
    found = page.document().find(words)
    found.setPosition(found.selectionStart() + 2)
    QTest.mouseClick(page.viewport(), LEFT, pos=page.cursorRect(found).center())


def test_a_small_card_takes_twelve_clicks_keys_and_drags(player):
    desk = designing(player)
    for zone, start, end in (
        ("Play area", "F6", "L13"),
        ("American setup", "G7", "G9"),
        ("Japanese setup", "K10", "K12"),
        ("Victory area", "I10", "I11"),
    ):
        click_link(desk.zones.page, zone)
        player.drag(start, end)
    player.press("A")
    player.drag("G8", "I10")
    QTest.mouseClick(desk.export, LEFT)
    assert player.game.zones[0].hexes == set(player.game.board.grid.area("F6:L13"))
    assert painted_hexes(player)[1:] == ["G7-9", "K10-12", "I10-11"]
    assert [desk.zone_list.topLevelItem(2).text(n) for n in range(1, 5)] == [
        "Japanese setup",
        "Setup",
        "Japan",
        "3",
    ]
    assert len(player.game.arrows) == 1
    assert player.window.findChild(ExportDialog).isVisible()


def test_each_tool_has_a_key_and_only_the_eraser_takes_from_a_zone(painted):
    desk = painted.window.modes.design_panel
    for tool in DesignTool:
        painted.view.setFocus()
        painted.press(tool.key)
        assert desk.strip.entries[tool].isChecked()
        assert painted.window.tool_manager.tool is desk.tool
        if tool is not DesignTool.RUB_OUT:
            painted.click("H8")
            painted.drag("H10", "H11")
            while tool is DesignTool.ALIKE and painted_hexes(painted) != ["H7-11"]:  # It adds, far and wide.
                assert painted.game.zones[0].hexes > set(painted.game.board.grid.hexes("H7-11"))
                painted.press("Ctrl+Z")
            assert painted_hexes(painted) == ["H7-11"], tool
        painted.view.frame(painted.game.board.grid.area("E5:M14"))  # Some tools' drags pan.
    painted.press("X")
    painted.drag("H10", "H12")
    assert painted_hexes(painted) == ["H7-9"]


def test_placing_and_moving_a_counter_leave_the_zone_whole(painted):
    painted.press("C")
    painted.click("H8")
    painted.drop("squad", "H8")
    painted.qtbot.waitUntil(lambda: len(painted.where) == 2)
    painted.view.setFocus()
    painted.press("S")
    painted.drag("H9", "H11")
    assert sorted(painted.where) == ["H11", "H8"]
    assert painted_hexes(painted) == ["H7-11"]


def test_play_takes_the_setup_panel_back_and_lends_it_again(player):
    desk, modes = designing(player), player.window.modes
    player.press("C")
    for mode in ("play", "design", "play"):
        player.window.commands[mode].trigger()
        assert modes.setup_panel.isVisible()
        assert desk.isAncestorOf(modes.setup_panel) == (mode == "design")


@pytest.mark.parametrize("key", ["B", "R", "X", "A"])
def test_the_right_button_never_draws(painted, key):
    painted.press(key)
    painted.trace("H8", "K8")
    assert painted_hexes(painted) == ["H7-11"]
    assert not painted.game.arrows


@pytest.mark.parametrize("interruption", ["Esc", "X", "right button"])
def test_a_stroke_that_is_interrupted_changes_nothing_then_or_later(painted, interruption):
    QTest.mousePress(painted.view, LEFT, pos=painted.at("K8"))
    if interruption == "right button":
        painted.click("K8", RIGHT)
    else:
        painted.press(interruption)
    QTest.mouseRelease(painted.view, LEFT, pos=painted.at("H8"))
    painted.press("B")
    painted.click("H12")
    assert painted_hexes(painted) == ["H7-12"]


def test_the_eye_hides_a_zone_only_on_the_screen_in_design(painted):
    desk, before = painted.window.modes.design_panel, painted.game
    click_eye(desk, 0)
    assert drawn(painted.view.picture.layers) == []
    painted.press("X")
    painted.drag("H7", "H11")
    assert painted.game is before
    assert drawn(sheet_of(painted.window.session.view, Layout()).layers) == ["Victory area"]
    painted.window.commands["play"].trigger()
    assert drawn(painted.view.picture.layers) == ["Victory area"]


def test_a_zone_stays_hidden_when_the_one_above_it_is_removed(painted):
    desk = painted.window.modes.design_panel
    desk.zones.add(Zone(ZoneKind.ENTRY, frozenset({painted.hex("K8")})))
    click_eye(desk, 1)
    painted.press("S")
    painted.click("H8")
    desk.zone_buttons.actions()[-1].trigger()
    assert painted_hexes(painted) == ["K8"]
    assert drawn(painted.view.picture.layers) == []


def test_a_label_is_typed_in_the_panel_and_the_arrow_tool_writes_none(player):
    designing(player)
    player.press("A")
    player.click("H8")
    player.press("T")
    player.click("H9")
    player.type("Brass Box\r")
    assert [(each.name, str(each.hex)) for each in player.game.counters] == [("Brass Box", "H9")]
