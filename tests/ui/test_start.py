"""What the command does before the window's first frame."""

import subprocess
import sys
from pathlib import Path

import pytest

from kakazu_gt.render.scenery import scenery_of

# The command is run until the map is painted. It then prints what it has imported and opened.
_UNTIL_PAINTED = """
import os, sys
from kakazu_gt.cli import main
from kakazu_gt.ui.view.canvas import Canvas
opened, paint = [], Canvas.paintEvent
sys.addaudithook(lambda event, what: event == "open" and opened.append(os.path.basename(str(what[0]))))
def paint_and_leave(self, event):
    paint(self, event)
    print(*sys.modules, *opened, sep="\\n", flush=True)
    os._exit(0)
Canvas.paintEvent = paint_and_leave
sys.exit(main(sys.argv[1:]))
"""
_LIBRARIES = ("shapely", "numpy", "PIL", "qtawesome", "charset_normalizer", "PySide6.QtSvg")
_OURS = (
    *("answers", "api", "opponent", "players", "solo", "files.games", "files.saving"),
    *("play.action", "play.engine", "play.combat", "render.card", "render.scenery.drawing"),
    *("rules.combat", "rules.design", "rules.movement", "rules.stacks", "rules.victory"),
    *("ui.design.design_panel", "ui.fire", "ui.manual", "ui.play", "ui.setup"),
)


def until_painted(*arguments):
    command = [sys.executable, "-c", _UNTIL_PAINTED, *arguments]
    return subprocess.check_output(
        command, cwd=Path(__file__).parents[2], text=True, timeout=120
    ).splitlines()


@pytest.mark.parametrize("map", ["kr", "gt"])
def test_the_first_frame_needs_none_of_the_heavy_packages(map, request, qapp):
    scenery_of(request.getfixturevalue(map))  # A first run leaves the terrain in the cache.
    loaded = set(until_painted(map))
    assert "kakazu_gt.ui.window" in loaded
    assert not loaded & {*_LIBRARIES, *(f"kakazu_gt.{each}" for each in _OURS)}


def test_a_game_named_on_the_command_line_is_read_once(kr, tmp_path, qapp):
    scenery_of(kr)
    (file := tmp_path / "evening.yaml").write_text(
        "format: 2\nmap: KR\nunits:\n- {side: american, type: squad, hex: H8}\n"
    )
    assert until_painted(str(file)).count("evening.yaml") == 2  # for its fingerprint, and for its text


def test_what_is_imported_in_the_background_has_no_qt():
    code = """
import sys
from kakazu_gt.ui.housekeeping import import_engine
before = set(sys.modules)
import_engine()
print(*set(sys.modules) - before)
"""
    added = subprocess.check_output(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], text=True
    ).split()
    assert "kakazu_gt.play.engine" in added
    assert not [each for each in added if each.startswith(("PySide6", "kakazu_gt.ui", "kakazu_gt.render"))]
