import importlib.util
from pathlib import Path

import pytest

spec = importlib.util.spec_from_file_location("launch", Path(__file__).parents[1] / "packaging/launch.py")
launch = importlib.util.module_from_spec(spec)
spec.loader.exec_module(launch)

NEEDS = {"libEGL.so.1": launch.FOR_PAINTING["libEGL.so.1"], "a font": launch.FONT}


@pytest.fixture
def ran(monkeypatch):
    """The commands that would have been run, on a system with apt-get and no sudo."""
    commands = []
    monkeypatch.setattr(launch.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(launch.subprocess, "call", lambda command, **_: commands.append(command[-1]))
    return commands


def test_root_installs_what_is_missing(ran, monkeypatch):
    monkeypatch.setattr(launch.os, "geteuid", lambda: 0, raising=False)
    launch.install_system_packages(NEEDS)
    assert ran == ["apt-get update && apt-get install -y --no-install-recommends fonts-dejavu-core libegl1"]


def test_anyone_else_is_given_the_command(ran, monkeypatch):
    monkeypatch.setattr(launch.os, "geteuid", lambda: 1000, raising=False)
    with pytest.raises(SystemExit, match=r"sudo sh -c 'apt-get update .* libegl1'"):
        launch.install_system_packages(NEEDS)
    assert ran == []


def test_the_tests_run_on_all_cores_unless_told_otherwise(monkeypatch):
    commands = []
    monkeypatch.setattr(launch, "missing", lambda window: {})
    monkeypatch.setattr(launch, "make_environment", lambda extra: None)
    monkeypatch.setattr(launch.subprocess, "call", lambda command, **_: commands.append(command))
    launch.main(["test", "-n", "0"])
    assert " ".join(commands[0][1:]) == "-m pytest --numprocesses auto --dist worksteal -n 0"
