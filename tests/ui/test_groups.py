"""A scenario's groups in the window."""

from pathlib import Path
from shutil import copy

from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.ui.mode import Mode
from tests.ui.conftest import Player

SAMPLE = Path(__file__).parents[1] / "files" / "scenarios" / "sample.yaml"


def test_a_scenario_is_set_up_and_reinforced_from_its_trays(qtbot, tmp_path):
    player = Player(qtbot, str(copy(SAMPLE, tmp_path)))
    window = player.window
    window.modes.enter(Mode.PLAY)
    hand, picker = window.modes.setup_panel.hand, window.modes.setup_panel.page.tray.groups
    assert (picker.names.currentText(), picker.orders.text()) == ("Garrison", "It sets up in The knob.")
    picker.set_up.click()
    assert picker.names.currentText() == "Dummies"
    hand.change_side(Side.AMERICAN)
    picker.set_up.click()
    assert (picker.names.currentText(), picker.set_up.isEnabled()) == ("Tanks", False)
    for action in (NextPhase(), NextPhase("rally"), NextPhase("rally")):
        window.dispatcher.act(action)
    assert "Bring on Tanks" in window.modes.play_panel.due.toPlainText()
    window.modes.play_panel.due.followed.emit("0")
    player.click("E5")
    tanks = [each.location for each in window.session.view.counters if each.group == "Tanks"]
    assert tanks == [Location(player.hex("E6"), Place.OFF_MAP)]
    picker.set_up.click()
    assert not window.modes.setting_up
