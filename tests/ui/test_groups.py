"""A scenario's groups in the window."""

from dataclasses import replace
from pathlib import Path
from shutil import copy

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.ui.mode import Mode
from tests.ui.conftest import Player

SAMPLE = Path(__file__).parents[1] / "files" / "scenarios" / "sample.yaml"
KNOB = Path(__file__).parents[2] / "resources" / "scenarios" / "knob-and-saddle.yaml"


def test_a_scenario_is_set_up_and_reinforced_from_its_trays(qtbot, tmp_path):
    player = Player(qtbot, str(copy(SAMPLE, tmp_path)))
    window = player.window
    window.modes.enter(Mode.PLAY)
    hand, picker = window.modes.setup_panel.hand, window.modes.setup_panel.page.tray.groups
    assert (picker.names.currentText(), picker.orders.text()) == ("Garrison", "It will set up in The knob.")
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


@pytest.fixture
def tanks_in_hand(qtbot, tmp_path):
    """The tanks enter by A6-9, on the board's own edge, which is out of view until they are called for."""
    player = Player(qtbot, str(copy(KNOB, tmp_path)))
    window = player.window
    window.modes.enter(Mode.PLAY)
    for action in (NextPhase(), NextPhase("rally"), NextPhase("rally")):
        window.dispatcher.act(replace(action, overrule=True))
    player.view.frame([player.hex("L8")], most=1.1)
    window.modes.play_panel.due.followed.emit("0")
    return player


def test_all_of_the_strip_beside_an_entry_zone_is_in_view_and_takes_a_click(tanks_in_hand):
    player = tanks_in_hand
    for row, further, entry in ((5, -8, "A6"), (9, 8, "A9")):
        at = player.view.point_of(Hex(-1, row)).toPoint() + QPoint(0, further)
        assert at.x() > 30
        QTest.mouseClick(player.view, Qt.MouseButton.LeftButton, pos=at)
        assert player.window.session.view.counters[-1].location == Location(player.hex(entry), Place.OFF_MAP)


def test_the_ruler_of_a_distant_view_does_not_hide_the_strip(tanks_in_hand):
    view = tanks_in_hand.view
    view.zoom(0.4)
    view.bring_into_view(Hex(-1, 7))
    picture = view.snapshot()
    colour = picture.pixelColor((view.point_of(Hex(-1, 7)) * picture.devicePixelRatio()).toPoint())
    assert colour.green() > colour.red() + 20


def test_a_tray_of_tanks_does_not_ask_how_many_squads_to_deal(tanks_in_hand):
    tray = tanks_in_hand.window.modes.setup_panel.page.tray
    assert (tray.isVisible(), tray.stacks[1].isVisible()) == (True, False)
