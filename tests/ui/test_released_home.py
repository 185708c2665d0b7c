"""The window takes up the settings and the autosave that release 0.1.0 left."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QMenu

from kakazu_gt.files.games import load_game

RELEASE = Path(__file__).parents[1] / "release"


@pytest.fixture
def returning(home, tmp_path, monkeypatch, open_window):
    shutil.copytree(RELEASE / "saved", tmp_path / "saved")
    shutil.copytree(RELEASE / "saved" / "home", home, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return open_window()


def recent_games(window):
    menu = QMenu(window)
    window.file_commands.list_recent(menu)
    return [each for each in menu.actions() if each.text()]


def test_the_settings_hold(returning):
    window = returning.window
    assert (returning.game.map, returning.game.house.waterproofed) == ("GT", True)
    assert (returning.form.type.currentData(), returning.view.scrolling.name) == ("lvt4", "ZOOMS")
    assert {each.id for each in window.tabs.layers.shown} == {"grid", "names", "levels"}
    assert (Path(window.own_board.path).name, window.own_board.slider.value()) == ("board.png", 60)
    assert [Path(each.text()).name for each in recent_games(window)[:2]] == ["kakazu.yaml", "gavutu.yaml"]


def test_the_layout_holds_and_the_last_game_is_offered(returning):
    window = returning.window
    assert all(each.isVisible() for each in (window.arrangement.toolbar, window.tabs, window.referee))
    window.welcome.resume.click()
    assert returning.game.counters


def test_the_autosave_is_listed_and_resumed(returning):
    (autosave,) = (RELEASE / "saved" / "home" / "unsaved").glob("*.yaml")
    (entry,) = (each for each in recent_games(returning.window) if "Gavutu landing: Turn 2" in each.text())
    entry.trigger()
    assert returning.game == load_game(autosave)[0]
