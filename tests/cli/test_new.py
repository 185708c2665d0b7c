import shutil
from pathlib import Path

import pytest

from kakazu_gt.files import scenario_files
from kakazu_gt.files.games import load_record
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status

SAMPLE = Path(__file__).parents[1] / "files" / "scenarios" / "sample.yaml"


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    """The sample is the one shipped scenario, and a copy of it is at hand."""
    (shipped := tmp_path / "shipped").mkdir()
    shutil.copy(SAMPLE, shipped / "knob.yaml")
    shutil.copy(SAMPLE, tmp_path / "mine.yaml")
    monkeypatch.setattr(scenario_files, "SCENARIOS", shipped)
    monkeypatch.chdir(tmp_path)


def test_the_shipped_scenarios_are_listed(run):
    listed = {"id": "knob", "name": "The Western Knob", "map": "KR", "turns": 6}
    assert run("scenarios --json") == {"scenarios": [listed]}
    assert run("scenarios").split()[:4] == ["knob", "KR", "6", "turns"]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_new_game_is_legal_and_ready_to_begin(run, seed):
    run(f"new knob -o game.yaml --seed {seed}")
    game = load_record("game.yaml").record.game
    assert (game.opponent, game.view, game.turn, game.seed) == (Side.JAPANESE, Side.AMERICAN, 0, seed)
    assert (len(game.caves), game.complexes) == (4, ("West",))
    assert {each.hex for each in game.caves} <= game.zones[1].hexes
    assert not game.tray_of(Side.JAPANESE, "Garrison")
    assert run("check game.yaml") == "No problems found.\n"
    Path("begin.yaml").write_text("- next: phase", "utf-8")
    assert run("play game.yaml begin.yaml --defaults --json")["turn"] == 1


def test_the_seed_decides_the_defence(run):
    for name, seed in (("a", 5), ("b", 5), ("c", 6)):
        run(f"new mine.yaml -o {name}.yaml --seed {seed}")
    assert Path("a.yaml").read_bytes() == Path("b.yaml").read_bytes()
    assert load_record("a.yaml").record.game.caves != load_record("c.yaml").record.game.caves


def test_the_americans_may_be_left_in_their_trays_and_the_defence_cannot_be_undone(run):
    run("new knob -o game.yaml --trays")
    record = load_record("game.yaml").record
    assert record.game.tray_of(Side.AMERICAN, "1st Platoon") == record.game.scenario.american.groups[0].troops
    assert record.undo_label(None) is None


def test_new_writes_over_no_scenario_and_loses_no_game(run):
    assert "it is a scenario" in run("new mine.yaml -o mine.yaml", 2)
    assert "it is a scenario" in run("new mine.yaml -o shipped/knob.yaml", 2)
    Path("game.yaml").write_text("format: 2\nmap: KR\n", "utf-8")
    assert "game.original.yaml" in run("new knob -o game.yaml")
    assert Path("game.original.yaml").read_text("utf-8") == "format: 2\nmap: KR\n"


def test_new_says_what_is_wrong_with_its_input(run):
    assert "Did you mean knob?" in run("new knb -o game.yaml", 2)
    assert "A seed is a whole number" in run("new knob -o game.yaml --seed=-1", 2)
    Path("plain.yaml").write_text("format: 2\nmap: KR\n", "utf-8")
    assert "is not a scenario" in run("new plain.yaml -o game.yaml", 2)
    Path("mine.yaml").write_text(SAMPLE.read_text("utf-8") + "turn: 2\n", "utf-8")
    assert "has begun" in run("new mine.yaml -o game.yaml", 2)
    assert not Path("game.yaml").exists()


def test_check_lists_what_a_scenario_lacks(run):
    Path("mine.yaml").write_text(SAMPLE.read_text("utf-8").replace("turns: 6", "turns: 1"), "utf-8")
    (problem,) = run("check mine.yaml --json", 1)["problems"]
    assert (problem["line"], problem["message"]) == (40, "'Tanks' enters on Turn 2, but the last is Turn 1.")


def test_not_every_question_mark_is_a_dummy(run):
    text = SAMPLE.read_text("utf-8").replace("3 x 4-4-7", "12 x 4-4-7").replace("caves: 4,", "caves: 1,")
    Path("mine.yaml").write_text(text, "utf-8")
    run("new mine.yaml -o game.yaml --seed 1")
    counters = load_record("game.yaml").record.game.counters
    assert {each.is_dummy for each in counters if each.has(Status.CONCEALED)} == {True, False}
    assert run("check game.yaml") == "No problems found.\n"


def edited(old, new):
    Path("mine.yaml").write_text(SAMPLE.read_text("utf-8").replace(old, new), "utf-8")


def test_a_group_that_does_not_fit_is_given_its_file_and_line(run):
    edited("3 x 6-6-6", "30 x 6-6-6")
    assert "mine.yaml, line 39: 1st Platoon does not fit in Start line" in run(
        "new mine.yaml -o game.yaml", 2
    )


def test_check_asks_for_a_radio_for_each_battery(run):  # C1.1
    edited("    elr: 3\n", "    elr: 3\n    oba: [{calibre: 100}]\n")
    assert "line 36: The American side needs 1 more radio" in run("check mine.yaml", 1)
    Path("mine.yaml").write_text(
        Path("mine.yaml").read_text("utf-8").replace("9-1,", "9-1, us-radio,"), "utf-8"
    )
    assert run("check mine.yaml") == "No problems found.\n"


@pytest.mark.parametrize(
    ("more", "said"),
    [
        (
            "units: [{side: japanese, type: japanese-1st-squad, hex: K12, group: Garrison}]",
            "must set up in The knob. (A2.9)",
        ),
        ("units: [{side: american, type: army-1st-squad, hex: R12}]", "R12 is outside the play area. (A2.9)"),
        (
            "markers: [{side: japanese, type: pillbox, hex: G11, facing: G10/H10}]",
            "1 set up, and none allowed. (A2.9)",
        ),
        ("complexes: [West, Saddle]", "(KR6)"),
    ],
)
def test_check_flags_a_setup_that_breaks_its_scenario(run, more, said):
    edited("zones:", f"{more}\nzones:")
    (line,) = run("check mine.yaml", 1).splitlines()
    assert line.endswith(said)


def test_check_flags_a_zone_that_breaks_gt8(run):
    zones = "zones: [{kind: setup, side: japanese, name: Surf, hexes: 'B15, K21'}]"
    sides = "japanese: {groups: [{name: Guard, troops: 4-4-7, setup: Surf}]}"
    Path("mine.yaml").write_text(f"format: 2\nmap: GT\n{zones}\nscenario: {{{sides}}}\n", "utf-8")
    assert ("GT8", "B15") in [
        (each["rule"], each["hex"]) for each in run("check mine.yaml --json", 1)["problems"]
    ]
