import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from kakazu_gt.hexgrid import hex_list
from kakazu_gt.ui.window.side_tabs import CAVES


def test_it_fits_a_small_laptop(player):
    least = player.window.minimumSizeHint()
    assert least.width() < 1100
    assert least.height() < 600


def test_a_wheel_zooms_at_the_pointer_and_a_trackpad_pans(player):
    view, at, scale = player.view, player.at("H8"), player.view.camera.scale
    player.scroll(at, angle=240)
    assert view.camera.scale == pytest.approx(scale * 1.25**2)
    assert (player.at("H8") - at).manhattanLength() <= 2
    at = player.at("H8")
    player.scroll(at, angle=60, pixels=30)
    assert player.at("H8") - at == QPoint(0, 30)
    player.press("0")
    assert view.camera.scale == scale


def test_a_drag_pans_and_selects_nothing(player):
    at = player.at("H8")
    QTest.mousePress(player.view, Qt.MouseButton.LeftButton, pos=at)
    QTest.mouseMove(player.view, at + QPoint(40, 25))
    QTest.mouseRelease(player.view, Qt.MouseButton.LeftButton, pos=at + QPoint(40, 25))
    assert (player.at("H8") - at, player.selected) == (QPoint(40, 25), "None")


def test_a_zoom_sharpens_by_itself(player, qtbot):
    player.view.repaint()
    player.press("F3", "F3")
    player.view.repaint()
    assert not player.view.sharp
    player.wait_until_sharp()


def test_go_to_by_either_name_then_arrow_keys(player):
    player.press("Ctrl+2", "Ctrl+G")
    player.type("3139\r")
    assert player.selected == "K21"
    assert player.view.camera.scale >= 1
    assert player.view.rect().contains(player.at("K21"))
    player.press("Up", "Right", "Ctrl+G")
    assert player.selected == "L20"
    player.type("k2l\r")
    assert "not a hex" in player.window.go_to.error.text()


def test_a_complex_is_framed_and_described(player):
    tabs = player.window.tabs
    tabs.setCurrentIndex(CAVES)
    scale = player.view.camera.scale
    player.choose(tabs.complexes.list, "Kakazu West")
    text = tabs.complexes.page.toPlainText()
    assert all(part in text for part in ("Capacity 15", "E10, F10-12, G10-14, H10-14, I11-12", "Saddle"))
    assert player.view.camera.scale > 2 * scale
    assert all(player.view.rect().contains(player.at(name)) for name in ("E10", "I12", "G10", "H14"))


def test_a_rule_is_found_and_lights_its_hexes(player):
    rules = player.window.tabs.rules
    player.press("Ctrl+F")
    assert rules.list.count() == 27
    player.type("street fighting")
    player.choose(rules.list, "KR7")
    assert rules.list.count() == 1
    assert "M20-21, N17" in hex_list(player.window.tool_manager.spotlight.hexes)
    player.click("H8")
    assert (player.window.tool_manager.spotlight, player.shade("H9").text) == (None, "2")


def test_changing_map_from_the_caves_tab_chooses_no_rule(player):
    player.window.tabs.setCurrentIndex(CAVES)
    player.choose(player.window.tabs.complexes.list, "Kakazu West")
    player.press("Ctrl+2")
    assert player.window.tool_manager.spotlight is None


def test_every_layer_changes_the_picture(open_window):
    for map in ("KR", "GT"):
        player = open_window(map)
        player.window.resize(1900, 1200)
        layers = player.window.tabs.layers
        for layer in layers.shown:
            layers.switch(layer.id, False)
        bare = player.view.snapshot()
        for layer in layers.listed:
            layers.switch(layer.id, True)
            empty = layer.id in ("soft-beach", "control")  # GT has no soft beach, and a bare map no Control.
            assert (player.view.snapshot() == bare) == empty, layer.id
            layers.switch(layer.id, False)


def test_map_layers_unit_and_layout_are_remembered(open_window):
    first = open_window()
    first.press("Ctrl+2")
    first.form.pick("lcv")
    first.window.tabs.layers.switch("places", False)
    first.press("Ctrl+L")
    first.window.commands["waterproofed"].trigger()
    first.window.close()
    window = open_window().window
    assert (window.planner.board.rules, window.planner.mover.type.id) == ("GT", "lcv")
    assert [layer.id for layer in window.view.picture.layers] == ["grid", "numbers"]
    assert (window.tabs.isVisible(), window.session.view.house.waterproofed) == (False, True)


def test_a_remembered_map_that_has_gone(open_window, home):
    (home / "settings.ini").write_text("[General]\nmap=gone.yaml\nunit=dragon\ngeometry=junk\n")
    window = open_window().window
    assert window.planner.board.name == "Kakazu Ridge"
    assert "gone.yaml" in window.statusBar().currentMessage()


def test_a_broken_map_leaves_the_open_one(player, tmp_path):
    (tmp_path / "bad.yaml").write_text("format: 1\n<b>rulez: KR\n")
    player.window.file_commands.open(str(tmp_path / "bad.yaml"))
    assert "line 2: Unknown key &#x27;&lt;b&gt;rulez" in player.window.findChild(QMessageBox).text()
    assert player.window.planner.board.name == "Kakazu Ridge"


def test_copy_and_save_the_view(player, tmp_path):
    player.press("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().image().size() == player.view.size()
    player.press("Ctrl+Shift+S")
    dialog = player.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "view.png"))
    dialog.close()
    with Image.open(tmp_path / "view.png") as image:
        assert image.size == player.view.size().toTuple()


@pytest.mark.parametrize(
    ("typed", "ids"), [("KR 3", ["KR3"]), ("kr5", ["KR5.1", "KR5.2"]), ("bog", ["KR2", "KR3"])]
)
def test_searching_the_rules(player, typed, ids):
    player.press("Ctrl+F")
    player.type(typed)
    listing = player.window.tabs.rules.list
    assert [listing.item(row).text().split()[0] for row in range(listing.count())] == ids


def test_the_zoom_keys_keep_the_selection_in_place(player):
    player.click("H6")
    at = player.at("H6")
    player.press("F3", "F3", "F3")
    assert (player.at("H6") - at).manhattanLength() <= 1
