"""What the window lets go of, and what it never takes in."""

from threading import Thread

import pytest
from PySide6.QtCore import QObject, QPointF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QDialog

from kakazu_gt import garbage
from kakazu_gt.board import Board, Terrain
from kakazu_gt.hexgrid import Grid
from kakazu_gt.render.scenery import cache, drawing
from kakazu_gt.render.stamps import stamp
from kakazu_gt.ui.housekeeping import Sweeper
from kakazu_gt.ui.view.terrain_worker import drawn_by_a_worker


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.setenv("KAKAZU_GT_HOME", str(tmp_path))
    monkeypatch.setattr(cache, "draw_elsewhere", drawn_by_a_worker)
    grid = Grid(range(3), range(3), range(3))
    return Board("Woods", "KR", grid, dict.fromkeys(grid, 0), dict.fromkeys(grid, frozenset({Terrain.WOODS})))


def packed_on_a_thread(board):
    packed = []
    thread = Thread(target=lambda: packed.append(cache.packed_scenery(board)))
    thread.start()
    thread.join()
    return packed[0]


def test_long_work_has_its_terrain_drawn_by_another_process(board, monkeypatch):
    here = drawing.draw(board, None)
    monkeypatch.setattr(drawing, "draw", lambda *_: b"drawn here")
    assert packed_on_a_thread(board) == here


def test_it_draws_for_itself_if_that_process_cannot_start(board, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.executable", str(tmp_path / "missing"))
    monkeypatch.setattr(drawing, "draw", lambda *_: b"drawn here")
    assert packed_on_a_thread(board) == b"drawn here"


def test_nothing_is_set_aside_while_a_dialog_is_open(qtbot, monkeypatch):
    sweeps, parent, dialog = [], QObject(), QDialog()
    monkeypatch.setattr(garbage, "sweep_and_set_aside", lambda: sweeps.append(dialog.isVisible()))
    monkeypatch.setattr("kakazu_gt.ui.housekeeping._LULL_MS", 1)
    qtbot.addWidget(dialog)
    dialog.open()
    Sweeper(parent).put_off()
    qtbot.wait(50)
    dialog.close()
    qtbot.waitUntil(lambda: bool(sweeps))
    assert sweeps == [False]


def test_a_stamp_is_kept_until_large_ones_have_taken_its_room(qapp):
    drawn, image = [], QImage(8, 8, QImage.Format.Format_RGB32)

    def draw(painter, name):
        drawn.append(name)

    with QPainter(image) as painter:
        for name in ("first", "first", *"abcde", "first"):
            stamp(painter, [QPointF()], draw, (name,), 500)  # Each is 4 MB.
    assert drawn == ["first", *"abcde", "first"]
