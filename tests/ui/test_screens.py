"""Pointing at the map. The last test runs the others again at other display scales."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QPolygon
from PySide6.QtTest import QTest

from kakazu_gt.overlays.marks import Marks

SCALE = float(os.environ.get("QT_SCALE_FACTOR", "1"))
LEFT = Qt.MouseButton.LeftButton


def test_tiny_wheel_events_go_as_far_as_a_notch_and_keep_the_point(player):
    view = player.view
    view.zoom(2)
    at = QPointF(200, 150)
    scale, under = view.camera.scale, view.camera.to_scene(at)
    for _ in range(120):
        player.scroll(at, angle=1)
    assert view.camera.scale == pytest.approx(scale * 1.25)
    assert (view.camera.to_scene(at) - under).manhattanLength() * view.camera.scale < 1.5


def test_a_click_lands_in_the_hex_that_is_painted_there(player):
    assert player.view.devicePixelRatioF() == SCALE
    player.view.frame(player.game.board.grid.area("E8:K13"))
    player.view.repaint()
    player.wait_until_sharp()
    before = player.view.grab().toImage()
    player.view.show_marks(Marks(player.hex("H10")))
    after = player.view.grab().toImage()
    changed = [
        QPoint(x, y)
        for x in range(0, after.width(), 3)
        for y in range(40, after.height(), 3)
        if x > 40 * SCALE and y > 40 * SCALE and after.pixel(x, y) != before.pixel(x, y)
    ]
    ring = QPolygon(changed).boundingRect().center() / SCALE
    assert (ring - player.at("H10")).manhattanLength() < 6
    QTest.mouseClick(player.window.windowHandle(), LEFT, pos=player.view.mapTo(player.window, ring))
    assert player.window.planner.start.hex == player.hex("H10")


def test_drags_and_drops_land_in_the_right_hex(play):
    player = play("am squad H8")
    player.drag("H8", "G8")
    player.drop("army-1st-squad", "J11")
    player.qtbot.waitUntil(lambda: len(player.where) == 2)
    assert [str(each.hex) for each in player.game.counters] == ["G8", "J11"]


@pytest.mark.parametrize("map", ["KR", "GT"])
def test_every_hex_on_the_edge_can_be_picked(open_window, map):
    player = open_window(map)
    grid = player.game.board.grid
    edge = [hex for hex in grid if any(each not in grid for each in hex.neighbours())]
    assert [player.view.hex_at(player.view.point_of(hex)) for hex in edge] == edge
    for hex in (edge[0], edge[-1]):
        player.click(str(hex))
        assert player.selected == str(hex)


@pytest.mark.skipif(SCALE != 1, reason="This is the other scale.")
@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_at_other_display_scales(scale):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", __file__]
    run = subprocess.run(command, env=os.environ | {"QT_SCALE_FACTOR": scale}, capture_output=True)
    assert run.returncode == 0, run.stdout.decode(errors="replace")
