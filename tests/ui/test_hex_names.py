"""On GT the window names hexes by number, or by letter if the player says so."""

from kakazu_gt.ui.design.export_dialog import ExportDialog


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
