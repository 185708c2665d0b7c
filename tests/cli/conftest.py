import json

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
