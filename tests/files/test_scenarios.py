from dataclasses import replace
from pathlib import Path

import pytest

from kakazu_gt.files.games import load_game
from kakazu_gt.files.saving import game_text, read_back
from kakazu_gt.game.scenario import Allowance, Goal, GoalKind

SAMPLE = Path(__file__).parent / "scenarios" / "sample.yaml"


@pytest.fixture
def game():
    return load_game(SAMPLE)[0]


def test_a_scenario_is_read_as_typed(game):
    scenario = game.scenario
    tanks = scenario.american.groups[1]
    assert (tanks.name, tanks.troops[0].number, tanks.entry, tanks.turn) == ("Tanks", 2, "North edge", 2)
    assert scenario.japanese.allowance == Allowance(4, 0, ("West",), hip=1, dummies=4, heroes=1)
    assert scenario.victory.goals[:3] == (
        Goal(GoalKind.CONTROL, 2, "Summit"),
        Goal(GoalKind.CASUALTY_VP, 4),
        Goal(GoalKind.EXIT_VP, 2, "South road"),
    )
    assert scenario.introduction.endswith("their caves.\nTwo tanks are on their way.")


def test_a_saved_scenario_reads_back_and_has_no_long_lines(game, tmp_path):
    assert read_back(game, game.base).scenario == game.scenario
    assert max(map(len, game_text(game, tmp_path).splitlines())) < 150


@pytest.mark.parametrize(
    "word", ["Hill #2:", "—", "a  b", "x\n\n y", "---", "<b>", "\u00a0x", "嘉数", '"\\', "\x85x"]
)
def test_any_prose_survives_a_save(game, word):
    text = " ".join([word] * 60).strip()
    game = replace(game, scenario=replace(game.scenario, introduction=text, special_rules=(text, "null")))
    assert read_back(game, game.base).scenario == game.scenario
