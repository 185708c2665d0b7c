import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from kakazu_gt.files.maps import load_map


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    """Settings go to a folder of the test's own. The picture cache is shared, since drawing is slow."""
    folder = tmp_path / "home"
    folder.mkdir()
    cache = tmp_path_factory.getbasetemp() / "cache"
    cache.mkdir(exist_ok=True)
    if os.name != "nt":
        (folder / "cache").symlink_to(cache)
    monkeypatch.setenv("KAKAZU_GT_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def kr():
    return load_map("KR")


@pytest.fixture(scope="session")
def gt():
    return load_map("GT")
