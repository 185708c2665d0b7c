"""The window goes on while another process draws the terrain."""

import subprocess
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QProcess

from kakazu_gt.board import Terrain
from kakazu_gt.board.corrections import hex_fix
from kakazu_gt.hexgrid import Grid
from kakazu_gt.play.edits.design_edits import Correct
from kakazu_gt.render.scenery import drawing, level_colour
from kakazu_gt.ui.view.map_view import MapView
from kakazu_gt.ui.view.tiles import Tiles


@pytest.fixture
def board(kr):
    grid = Grid(range(24), range(12), range(12))
    levels, terrain = dict.fromkeys(grid, 0), dict.fromkeys(grid, frozenset({Terrain.OPEN}))
    return with_hex(type(kr)("Plain", "KR", grid, levels, terrain), "T9", 1, Terrain.WOODS)


def with_hex(board, name, level, kind):
    hex = board.grid.hex(name)
    return replace(
        board, levels={**board.levels, hex: level}, terrain={**board.terrain, hex: frozenset({kind})}
    )


@pytest.fixture
def show(qtbot, home, monkeypatch):
    monkeypatch.setenv("KAKAZU_GT_HOME", str(home / "empty"))
    views = []

    def show(board, in_background=True):
        views.append(view := MapView(board))
        qtbot.addWidget(view)
        view.scenery.in_background = in_background
        view.resize(1000, 700)
        with qtbot.waitExposed(view):
            view.show()
        view.repaint()
        return view

    yield show
    for view in views:
        view.scenery.worker.stop()


@pytest.fixture
def finished(qtbot):
    def finished(view):
        qtbot.waitUntil(lambda: view.sharp, timeout=60_000)
        return view.grab().toImage()

    return finished


def afresh(view):
    """Every tile is painted again, one by one as after a correction."""
    view.scenery.changed.emit([view.picture.bounds])
    return view


def colour_at(view, name):
    return view.grab().toImage().pixelColor(view.point_of(view.picture.board.grid.hex(name)).toPoint())


def test_a_first_run_shows_the_levels_at_once_and_then_the_drawing(show, board, finished, monkeypatch):
    monkeypatch.delattr(drawing, "draw")  # The window itself must not draw.
    view = show(board)
    assert view.scenery.waiting
    assert not view.sharp
    assert colour_at(view, "T9") == level_colour(board, 1)
    assert finished(view) == finished(afresh(show(board, in_background=False)))
    assert colour_at(view, "T9") != level_colour(board, 1)


def test_a_cached_map_starts_no_process(show, board):
    show(board, in_background=False)
    view = show(board)
    assert not view.scenery.waiting
    assert view.scenery.worker.process.state() == QProcess.ProcessState.NotRunning


def test_a_correction_shows_at_once_and_paints_only_the_tiles_near_it(show, board, finished, monkeypatch):
    view, painted, render = show(board), set(), Tiles._render
    finished(view)
    monkeypatch.setattr(Tiles, "_render", lambda tiles, keys: (painted.update(keys), render(tiles, keys)))
    view.redraw(board := with_hex(board, "T9", 1, Terrain.CRAG))
    assert view.scenery.waiting
    assert colour_at(view, "T9") == level_colour(board, 1)
    patched = finished(view)
    assert {key[2:] for key in painted} == {(2, 1), (3, 1)}  # T9 lies across two of the eight.
    assert patched == finished(afresh(view))


def test_a_correction_in_a_game_keeps_the_distant_tiles(play, finished, monkeypatch):
    player, painted, render = play("am squad H8"), [], Tiles._render
    player.view.fit()
    finished(player.view)
    terrain = player.view._tiles
    monkeypatch.setattr(Tiles, "_render", lambda tiles, keys: (painted.extend(keys), render(tiles, keys)))
    hex = player.hex("H9")
    player.window.dispatcher.act(
        Correct(hex_fix(hex, player.game.board.levels[hex], frozenset({Terrain.CRAG})))
    )
    finished(player.view)
    assert 0 < len(set(painted)) < len(terrain._latest) / 2


def test_the_last_of_many_corrections_is_the_one_shown(show, board, finished):
    view = show(board)
    for name in ("C3", "K5", "T9"):
        view.redraw(board := with_hex(board, name, 2, Terrain.BRUSH))
    assert finished(view) == finished(afresh(show(board, in_background=False)))


def test_a_correction_undone_before_it_is_drawn_stays_undone(show, board, finished, qtbot):
    view = show(board)
    before = finished(view)
    with qtbot.waitSignal(view.scenery.worker.drawn, timeout=60_000):
        view.redraw(with_hex(board, "C3", 1, Terrain.WOODS))
        view.repaint()
        view.redraw(board)
    assert finished(view) == before


def test_a_snapshot_has_the_finished_drawing(show, board):
    assert show(board).snapshot() == show(board, in_background=False).snapshot()


@pytest.mark.parametrize("fault", ["missing", "killed"])
def test_the_window_draws_for_itself_if_the_worker_fails(show, board, finished, monkeypatch, home, fault):
    if fault == "missing":
        monkeypatch.setattr(sys, "executable", str(home / "no such program"))
    view = show(board)
    view.scenery.worker.process.kill()
    assert finished(view) == finished(afresh(show(board, in_background=False)))


def test_closing_the_window_ends_the_worker(player, board):
    worker = player.view.scenery.worker
    worker.draw(board)
    assert worker.process.waitForStarted()
    player.window.close()
    assert worker.process.state() == QProcess.ProcessState.NotRunning


def test_the_worker_ends_by_itself_when_the_window_is_gone():
    command = [sys.executable, "-m", "kakazu_gt", "--terrain-worker"]
    assert subprocess.check_output(command, input=b"", timeout=60) == b""
