from dataclasses import replace
from pathlib import Path

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game
from kakazu_gt.files.position_writing import game_text
from kakazu_gt.files.saving import read_back
from kakazu_gt.files.scenario_files import load_scenario
from kakazu_gt.game.forces import Troops
from kakazu_gt.game.scenario import Allowance, Goal, GoalKind, Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.type_search import types_for
from kakazu_gt.rules.setup_checks import problems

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


def retyped(tmp_path, old, new):
    """The sample is changed in one place. The result is the file, and the number of the changed line."""
    text = SAMPLE.read_text("utf-8")
    assert text.count(old) == 1
    (path := tmp_path / "bad.yaml").write_text(text.replace(old, new), "utf-8")
    return path, text[: text.index(old)].count("\n") + 1


ERRORS = [
    ("entry: North edge", "entry: North egde", "No zone is called 'North egde'. Did you mean North edge?"),
    ("entry: North edge", "entry: Start line", "'Start line' is a setup zone, and an entry zone is needed"),
    ("setup: Start line", "setup: The knob", "The zone 'The knob' is Japanese, not American"),
    ("control: Summit", "control: South road", "is an exit zone, and a victory zone is needed"),
    ("control: Summit", "control: ''", "Name the victory zone"),
    ("setup: Start line", "setup: Start line, entry: North edge", "both a setup zone and an entry zone"),
    ("setup: Start line", "setup: Start line, turn: 3", "sets up, so it has no turn of entry"),
    ("turn: 2", "turn: 2, period: 2", "Only Gavutu-Tanambogo has Assault Periods"),
    ("turn: 2", "turn: 0", "from 1 to 99"),
    ("name: Tanks", "name: 1ST PLATOON", "Two American groups are called"),
    ("name: Tanks, ", "", "A group needs a name"),
    ("2 x M4", "2 x Tiger", "No counter is called 'Tiger'"),
    ("2 x M4", "2 x 4-4-7", "is Japanese, and this force is American"),
    ('"3 x 6-6-6, 9-1, MMG"', "3 x 6-6-6, 9-1, MMG", "A value with commas in it needs quotes"),
    ("turns: 6", "turns: 100", "from 0 to 99"),
    ("Okinawa, April 1945", "x" * 81, "The date has 80 characters at most, not 81"),
    ('"Kindling: neither side may try it."', "Kindling: none", "Text that has a colon in it needs quotes"),
    ("{caves: 1}", "{caves: 1, casualty_vp: 2}", "A goal has just one of these keys"),
    ("{caves: 1}", "{caves: 1, hexes: 2}", "does not take the key 'hexes'"),
    ("{caves: 1}", "{caves: 1, zone: Summit}", "A goal of caves has no zone"),
    ("complexes: West", "complexes: Wset", "Unknown complex 'Wset'"),
    ("balance: Add one MMG to the 1st Platoon.", "allowance: {caves: 2}", "Only the Japanese have"),
]
GAPS = [
    ("turn: 2", "turn: 7", "'Tanks' enters on Turn 7, but the last is Turn 6"),
    (", entry: North edge", "", "'Tanks' needs a setup zone or an entry zone"),
    ('troops: "2 x M4", ', "", "'Tanks' has no troops"),
    ("turns: 6", "turns: 0", "needs a number of turns"),
    ("hexes: 2}", "hexes: 4}", "asks for 4 hexes, and 'Summit' has 3 on land"),
    ("{caves: 1}", "{caves: 5}", "asks for 5 caves, and the Japanese have 4"),
    # Three squads at 2 and a 9-0 at 1 (A26.211).
    ("casualty_vp: 4", "casualty_vp: 15", "the enemy is worth 7, or twice that"),
    ("exit_vp: 2", "exit_vp: 99", "asks for 99 Exit VP"),
    ("complexes: West", "mortar_caves: 1", "A Mortar Cave is part of a complex"),
]


@pytest.mark.parametrize(("old", "new", "cause"), ERRORS + GAPS)
def test_a_bad_scenario_gets_its_file_line_and_cause(tmp_path, old, new, cause):
    path, line = retyped(tmp_path, old, new)
    with pytest.raises(BadInput) as raised:
        load_scenario(path)
    assert str(raised.value).startswith(f"{path}, line {line}: ")
    assert cause in str(raised.value)


@pytest.mark.parametrize(("old", "new", "cause"), GAPS)
def test_a_half_built_scenario_opens_and_saves(tmp_path, old, new, cause):
    game = load_game(retyped(tmp_path, old, new)[0])[0]
    assert read_back(game, game.base).scenario == game.scenario


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("entry: North edge", "entry: NORTH EDGE"),
        ("complexes: West", "complexes: [west]"),
        ('"3 x 6-6-6, 9-1, MMG"', "[3 x 6-6-6, 9-1, MMG]"),
    ],
)
def test_other_spellings_give_the_same_scenario(game, tmp_path, old, new):
    assert load_scenario(retyped(tmp_path, old, new)[0]).scenario == game.scenario


def test_the_manual_s_example_is_fit_to_play(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "scenario-files.md").read_text("utf-8")
    (path := tmp_path / "knob.yaml").write_text(page.split("```yaml")[1].split("```")[0], "utf-8")
    assert problems(load_scenario(path)) == []


@pytest.mark.parametrize("side", Side)
def test_every_type_of_counter_in_a_group_survives_a_save(game, side):
    types = [each for each in types_for(side) if each.id not in ("crew", "leader", "hero")]  # No values.
    troops = tuple(Troops(type, 1 + number % 2) for number, type in enumerate(types))
    game = replace(game, scenario=game.scenario.with_side(side, groups=(Group("All", troops),)))
    assert read_back(game, game.base).scenario.of(side).groups[0].troops == troops
