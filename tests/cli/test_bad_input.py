"""Odd spellings, wrong types, and a system that lets the command down."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings

from kakazu_gt import BadInput, describe, reach
from kakazu_gt.cli import main
from kakazu_gt.reading.paths import cache_folder, data_folder, settings_file
from kakazu_gt.ui.libraries import INSTALL_LINE

ROOT = Path(__file__).parents[2]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's devices and Qt plugins.")


def command(line, stdout=subprocess.PIPE, **variables):
    env = {key: value for key, value in os.environ.items() if "DISPLAY" not in key} | variables
    words = [sys.executable, "-m", "kakazu_gt", *line.split()]
    return subprocess.run(words, env=env, cwd=ROOT, stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8")


@pytest.mark.parametrize("typed", [["h 9"], ["h", "9"], ["H09"], ["h 9 - 9"]])
def test_a_hex_as_people_type_it(capsys, typed):
    assert main(["hex", "KR", *typed]) == 0
    assert capsys.readouterr().out.startswith("H9: debris")


@pytest.mark.parametrize("facing", ["H08/I09", "h 8 / i 9", "I9-H8", "H8, I9"])
def test_a_facing_as_people_type_it(facing):
    assert reach("KR", "H9", unit="m4", facing=facing) == reach("KR", "H9", unit="m4", facing="H8/I9")


def test_a_crest_front_with_a_leading_zero():
    assert reach("KR", "H5:crest", unit="squad", facing="H04") == reach(
        "KR", "H5:crest", unit="squad", facing="H4"
    )


def test_a_unit_by_its_strength(run):
    assert run("hex KR H9 --unit 4-4-7") == run("hex KR H9 --unit japanese-1st-squad")


def test_a_gt_hex_as_an_int():
    assert describe("GT", 3139)["hex"] == "K21"
    assert reach("GT", 3139, unit="squad") == reach("GT", "K21", unit="squad")


@pytest.mark.parametrize("wrong", [1.5, True, 7, b"KR", ["H9"], object(), "a\0.yaml"])
@pytest.mark.parametrize(
    ("function", "argument"),
    [*((f, name) for f in (describe, reach) for name in ("map", "hex", "unit")), (reach, "facing")],
)
def test_an_argument_of_the_wrong_type(function, argument, wrong):
    with pytest.raises(BadInput):
        function(**{"map": "KR", "hex": "H9", "unit": "m4", argument: wrong})


@on_linux
@pytest.mark.parametrize("line", ["hex KR H9", "hex KR --json"])
def test_an_answer_that_cannot_be_written(line):
    with Path("/dev/full").open("wb") as full:
        done = command(line, full)
    assert (done.returncode, done.stderr) == (
        2,
        "kakazu-gt: Cannot write the answer: No space left on device.\n",
    )


@on_linux
def test_export_needs_no_display_whatever_the_platform(tmp_path):
    done = command(f"export KR --area H8:I9 -o {tmp_path}/a.png", QT_QPA_PLATFORM="xcb")
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@on_linux
def test_a_window_that_cannot_open_gives_the_install_line():
    done = command("KR", QT_QPA_PLATFORM="xcb")
    assert done.returncode == 2
    assert INSTALL_LINE in done.stderr
    assert "xcb-cursor0" not in done.stderr.replace(INSTALL_LINE, "")


def test_the_install_line_is_the_readmes():
    assert INSTALL_LINE in " ".join((ROOT / "README.md").read_text("utf-8").replace("\\", "").split())


def test_one_variable_gathers_the_players_folders(home):
    assert (data_folder(), cache_folder(), settings_file()) == (home, home / "cache", home / "settings.ini")


def test_settings_are_where_qt_keeps_them(monkeypatch):
    monkeypatch.delenv("KAKAZU_GT_HOME")
    qts = QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "kakazu-gt", "settings")
    assert settings_file() == Path(qts.fileName())
