"""Whatever is done to a file, it is taken and can be played on, or is refused with its line and cause."""

from random import Random

import pytest

from tests.files.fuzzing import TRIALS

RUNS = {"typed_action": 80, "odd_field": 60, "history": 30, "scenario": 15}


@pytest.mark.parametrize("name", TRIALS)
def test_a_damaged_file_is_taken_or_clearly_refused(name, tmp_path):
    outcomes = {TRIALS[name](Random(seed), tmp_path / "game.yaml") for seed in range(RUNS.get(name, 20))}
    assert outcomes == {True, False}
