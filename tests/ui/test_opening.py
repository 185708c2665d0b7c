"""The last run's map stands in while the window opens."""

import pytest
from PySide6.QtGui import QColor

from kakazu_gt.render.picture import Picture
from kakazu_gt.ui.view import poster
from kakazu_gt.ui.view.tiles import Tiles


@pytest.fixture
def posters(player, home, monkeypatch):
    """A cache of the test's own, with the poster that one run leaves."""
    own = home / "own"
    monkeypatch.setenv("KAKAZU_GT_HOME", str(own))
    player.wait_for(lambda: any(own.glob("cache/*.poster")))
    return list(own.glob("cache/*.poster"))


def colour_at(player, hex):
    return player.view.grab().toImage().pixelColor(player.at(hex)).name()


def test_the_next_run_shows_the_map_before_painting_any(player, posters, open_window, monkeypatch):
    painted = player.view.grab().toImage()
    monkeypatch.setattr(Tiles, "_render", lambda *_: None)
    again = open_window()
    assert again.view.grab().toImage() == painted


def test_a_stale_poster_gives_way(player, posters, open_window):
    true = colour_at(player, "H9")
    block = poster.recall(player.view.picture)
    block.pixmap.fill(QColor("#ff00ff"))
    poster.keep(player.view.picture, block)
    again = open_window()
    again.wait_until_sharp()
    assert colour_at(again, "H9") == true


def test_other_layers_or_another_map_have_none(player, posters, gt):
    assert poster.recall(player.view.picture)
    assert poster.recall(Picture(player.view.picture.board)) is None
    assert poster.recall(Picture(gt)) is None


@pytest.mark.parametrize("length", [0, 3, 20, 100_000])
def test_a_damaged_one_is_passed_over(player, posters, length):
    posters[0].write_bytes(posters[0].read_bytes()[:length])
    assert poster.recall(player.view.picture) is None


def test_a_game_leaves_none(play, qtbot, monkeypatch):
    """Its layers may show one side's secrets."""
    kept = []
    monkeypatch.setattr(poster, "keep", lambda *what: kept.append(what))
    player = play("")
    player.view.fit()
    player.wait_until_sharp()
    qtbot.wait(600)
    assert not kept
