"""On GT the window names hexes by number, or by letter if the player says so."""

import re
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QLineEdit, QListView, QTextEdit, QWidget

from kakazu_gt.game.location import Location
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.ui.design.export_dialog import ExportDialog
from kakazu_gt.ui.design.zones_panel import ZonesPanel
from kakazu_gt.ui.hex_names import shown_event


def labels(layers, hex):
    return [layer.texts[hex] for layer in layers if hex in layer.texts]


def test_numbers_are_the_default_and_letters_are_remembered(open_window):
    player = open_window("GT")
    hex = player.hex("K21")
    player.click("K21")
    player.point("K21")
    assert player.window.under_pointer.text().startswith("3139 ")
    assert labels(player.view.picture.layers, hex) == ["3139"]
    assert "3139" in player.reads
    assert "K21" not in player.reads

    player.window.commands["by_letter"].trigger()
    assert not player.window.commands["by_number"].isChecked()
    assert player.window.under_pointer.text().startswith("K21 ")
    assert labels(player.view.picture.layers, hex) == ["K21"]
    assert "K21" in player.reads
    assert "3139" not in player.reads

    player.window.close()
    assert labels(open_window("GT").view.picture.layers, hex) == ["K21"]


def test_an_export_names_hexes_as_the_window_does(open_window, monkeypatch):
    player, sheets = open_window("GT"), []
    monkeypatch.setattr(ExportDialog, "show_preview", lambda dialog: None)
    monkeypatch.setattr("kakazu_gt.ui.design.export_dialog.Page", lambda sheet, *_: sheets.append(sheet))
    player.window.export()
    player.window.findChild(ExportDialog)._page()
    assert labels(sheets[-1].layers, player.hex("K21")) == ["3139"]


def words_in(window):
    """This is every text of the window's widgets and menus, whether or not it is in front."""
    for action in window.findChildren(QAction):
        yield from (action.text(), action.toolTip())
    for widget in window.findChildren(QWidget):
        yield widget.toolTip()
        if isinstance(widget, QLabel | QAbstractButton | QLineEdit):
            yield widget.text()
        if isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        if isinstance(widget, QTextEdit):
            yield widget.toPlainText()
        if isinstance(widget, QComboBox | QListView):
            model = widget.model()
            for row in range(model.rowCount()):
                for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
                    yield str(model.index(row, 0).data(role) or "")
    for layer in window.view.picture.layers:
        yield from (*layer.texts.values(), *layer.captions.values())
    yield window.statusBar().currentMessage()


def lettered_names_in(window):
    """No rule, key or vehicle is named like a hex of rows 13 to 25 in columns H to X, where the fight is."""
    return {text for text in words_in(window) if re.search(r"\b[H-X](1[3-9]|2[0-5])\b(?! 60mm)", text)}


def test_no_lettered_name_shows_anywhere_in_a_landing(open_window):
    player = open_window(str(Path(__file__).parent / "positions" / "beach.yaml"))
    window, found = player.window, set()
    player.qtbot.wait(1)

    def look_at(*names):
        for name in names:
            window.planner.select(player.hex(name))
            player.point("O18")
            found.update(lettered_names_in(window))

    look_at("P17", "Q18", "S16", "M20", "M21")
    window.dispatcher.act(Move(("boat5",), Location(player.hex("R16"))))
    assert "R16" in " ".join(each.text for each in player.game.log)
    look_at("R16")
    for command in ("sight", "fire", "card", "explore", "design"):
        window.commands[command].trigger()
        look_at("P18", "M21")
    assert sorted(found) == []


def test_no_lettered_name_shows_anywhere_in_a_setup(open_window):
    player = open_window("GT")
    player.form.pick("lcv")
    player.click("Q18")
    found = lettered_names_in(player.window)
    for command in ("play", "siting", "design"):
        player.window.commands[command].trigger()
        player.click("M20")
        found |= lettered_names_in(player.window)
    assert sorted(found) == []


def test_a_players_own_words_and_a_vehicles_name_are_left_alone(open_window, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text(
        "format: 2\nmap: GT\nturn: 1\nphase: movement\nplayer: american\nlog: [Hold K21]\n"
        "units: [{id: tank, side: american, type: m3-light, hex: M20, facing: N19/N20, name: K22}]\n"
    )
    player = open_window(str(path))
    player.window.planner.select(player.hex("4008"))
    words = " ".join(words_in(player.window))
    assert "4008: M3 light tank “K22”" in words
    assert [shown_event(each) for each in player.game.log] == ["Hold K21"]


def test_a_zones_hexes_are_listed_by_number_and_read_back(open_window, tmp_path):
    path = tmp_path / "design.yaml"
    path.write_text("format: 2\nmap: GT\nzones: [{kind: victory, hexes: 'K20-21, M20'}]\n")
    player = open_window(str(path))
    player.window.commands["design"].trigger()
    player.click("K21")
    field = player.window.findChild(ZonesPanel).hexes
    assert field.text() == "3138-3139, 4008"
    assert lettered_names_in(player.window) == set()

    field.editingFinished.emit()
    assert player.game.zones[0].hexes == {player.hex(name) for name in ("K20", "K21", "M20")}
