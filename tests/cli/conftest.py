import json
from pathlib import Path

import pytest

from kakazu_gt.cli import main


@pytest.fixture
def run(qapp, capsys):
    """With `qapp`, since an export would otherwise start a Qt that later windows cannot use."""

    def run(line, status=0):
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        return err if status == 2 else json.loads(out) if "--json" in line else out

    return run


@pytest.fixture
def scripted(run, tmp_path, monkeypatch):
    """A game is begun from its text. Each list of actions is played on the game that the last one saved."""
    monkeypatch.chdir(tmp_path)

    def play(*actions):
        Path("actions.yaml").write_text("".join(f"- {each}\n" for each in actions), "utf-8")
        return run("play game.yaml actions.yaml --side umpire -o game.yaml")

    def begin(text):
        Path("game.yaml").write_text(text, "utf-8")
        return play

    return begin
