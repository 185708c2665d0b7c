import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    """Each test works in a copy of the released files, so that none can change them."""
    for name in ("saved", "typed"):
        shutil.copytree(Path(__file__).parent / name, tmp_path / name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def released_home(home):
    shutil.copytree(Path(__file__).parent / "saved" / "home", home, dirs_exist_ok=True)
    return home
