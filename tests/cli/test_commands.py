import doctest
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import kakazu_gt
from kakazu_gt import api


def side(answer, to):
    return next(each for each in answer["hexes"][0]["sides"] if each["to"] == to)


def test_hex_json(run):
    answer = run("hex kr h9 --unit M4 --json")
    hex = answer["hexes"][0]
    assert [hex[key] for key in ("hex", "number", "level", "terrain", "complex")] == [
        "H9",
        None,
        0,
        ["debris"],
        None,
    ]
    step = side(answer, "H10")["step"]
    assert (step["legal"], step["cost"], step["reason"]) == (True, 8, None)
    assert [(each["cost"], each["rule"]) for each in step["terms"]] == [(4, "KR3"), (4, "B10.4")]
    assert [(each["at"], each["drm"], each["rule"]) for each in step["bog"]] == [("H10", 4, "KR3")]
    refusal = side(answer, "I10")["step"]
    assert refusal["legal"] is False
    assert "B17.4" in refusal["reason"]


def test_every_hex_and_only_neighbours_on_the_map(run):
    hexes = run("hex GT --json --unit squad")["hexes"]
    assert len(hexes) == 612
    assert [each["to"] for each in hexes[0]["sides"]] == ["B0", "B1", "A2"]
    steps = [each["step"] for hex in hexes for each in hex["sides"] if each["step"]["legal"]]
    assert all(step["cost"] == sum(term["cost"] for term in step["terms"]) for step in steps)


def test_a_gt_hex_by_number(run):
    (hex,) = run("hex gt 1148 --json")["hexes"]
    assert (hex["hex"], hex["number"], hex["level"], hex["terrain"]) == ("L4", "1148", 0, ["wooden_pier"])


def test_all_is_spelled_out(run):
    assert side(run("hex KR L4 --unit truck --json"), "M4")["step"]["cost"] == 6 + 4
    assert side(run("hex KR D6 --unit truck --json"), "D7")["step"]["cost"] == "all"


def test_reach_json(run):
    found = {each["hex"]: each for each in run("reach KR H8 --unit squad --json")["reach"]}
    assert [found["H9"][key] for key in ("cost", "mode", "path")] == [2, "normal", ["H8", "H9"]]
    assert (found["H10"]["mode"], found["G9:crest"]["cost"], "H8" in found) == ("double_time", 3, False)


def test_reach_with_facing_and_options(run):
    def cost(line, hex):
        return next(each["cost"] for each in run(f"reach {line} --json")["reach"] if each["hex"] == hex)

    assert (cost("KR X4 --unit m4", "X3"), cost("KR X4 --unit m4 --facing X5/W5", "X3")) == (2, 4)
    assert cost("KR H9 --unit squad --option debris-uphill-3", "H10") == 3
    assert cost("KR G9:crest --unit squad --facing H9", "H9") == 3


def test_a_unit_that_cannot_be_there_is_an_answer(run):
    assert run("reach KR I10 --unit m4 --json")["reach"] == []
    assert "B17.4" in run("reach KR I10 --unit m4")


def test_rules(run):
    assert [len(run(f"rules {words} --json")["rules"]) for words in ("", "KR", "gt", "kr5")] == [
        27,
        11,
        16,
        2,
    ]
    for words in ("KR5.2", "kr kr5.2", "KR 5.2"):
        assert [rule["id"] for rule in run(f"rules {words} --json")["rules"]] == ["KR5.2"]


def test_output_for_people(run):
    assert "To H10: 4 MF" in run("hex KR H9 --unit squad")
    assert "H8 H9 H10" in run("reach KR H8 --unit squad")
    assert "Doubtful" in run("hex KR A22")
    assert "m3-light" in run("units")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hex KR H1O", "Did you mean H10?"),
        ("hex KR H9 --unit sqaud", "Did you mean squad?"),
        ("hex KR H9 --unit sherman", "Did you mean m4?"),
        ("hex KR H9 --leader", "--leader needs --unit"),
        ("hex KR 3139", "a GT hex number"),
        ("hex KRR H9", "Did you mean KR?"),
        ("hex nowhere.yaml", "Cannot read nowhere.yaml"),
        ("hex KR H9:crest", "no Crest status in H9"),
        ("raech KR H9", "Did you mean reach?"),
        ("reach KR H9 --unit m4 --facing H8", "not a facing in H9"),
        ("reach KR H9 --unit m4 --leader", "--leader does not apply"),
        ("rules KR KR11", "Unknown special rule"),
        ("export KR -o x.png --layers gorg", "Did you mean gorge?"),
        ("export KR -o x.png --area E8", "not an area"),
        ("export KR -o x.png --dpi 9000", "too big"),
        ("export KR -o no/such/folder.png --dpi 10", "Cannot write"),
        ("export KR -o x.bmp", "must end in .png, .svg or .pdf"),
    ],
)
def test_bad_input_names_its_cause(run, line, message):
    assert message in run(line, status=2)


def test_export_size_follows_area_and_dpi(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("export KR -o a.png --area H8:H11 --dpi 254")  # A hex is 15 mm high, so 150 pixels.
    with Image.open("a.png") as image:
        assert image.size == (173, 600)
        assert round(image.info["dpi"][0]) == 254


def test_export_layers(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def picture(layers):
        run(f"export KR -o a.png --area G8:I11 --layers {layers}")
        return (tmp_path / "a.png").read_bytes()

    assert picture("grid") == picture("GRID,rubble") != picture("grid,debris")


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="Only Linux can lack a display.")
def test_with_no_display_the_window_points_to_export_which_works(tmp_path):
    env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    program = [sys.executable, "-m", "kakazu_gt"]
    window = subprocess.run(program, env=env, capture_output=True, text=True)
    assert (window.returncode, "export" in window.stderr) == (2, True)
    subprocess.run([*program, "export", "GT", "-o", tmp_path / "gt.png", "--dpi", "20"], env=env, check=True)
    assert (tmp_path / "gt.png").stat().st_size > 10_000


def test_the_public_names_and_their_examples():
    assert kakazu_gt.__all__ == [
        "BadInput",
        "Refusal",
        "Table",
        "__version__",
        "describe",
        "load",
        "los",
        "reach",
    ]
    failed, attempted = doctest.testmod(api)
    assert (failed, attempted > 0) == (0, True)


def test_the_python_reach_takes_the_commands_starts():
    entered = {each["hex"]: each["cost"] for each in kakazu_gt.reach("KR", "KK9:offmap", unit="squad")}
    assert entered["KK9"] == 1  # Open Ground
    with pytest.raises(kakazu_gt.BadInput, match="no such cave"):
        kakazu_gt.reach("KR", "G10:cave", unit="squad")


def test_the_readmes_python_example():
    failed, attempted = doctest.testfile(
        str(Path(__file__).parents[2] / "README.md"), False, encoding="utf-8"
    )
    assert (failed, attempted > 0) == (0, True)


def test_los(run):
    (blocked,) = run("los KR H9 H13 --json")["los"]
    assert [blocked[key] for key in ("to", "range", "verdict", "hindrance", "rule")] == [
        "H13",
        4,
        "blocked",
        None,
        "B10.2",
    ]
    assert "H11" in blocked["by"]
    every = run("los KR H9 --json")["los"]
    assert len(every) == 850
    assert all(("likely" in each) == (each["verdict"] == "close") for each in every)
    assert all(
        (each["hindrance"] is not None) == (each.get("likely", each["verdict"]) == "clear") for each in every
    )
    assert run("los KR H9 J10").startswith("H9 to J10, range 2: clear, +1")
    assert run("los KR G9 G9:crest").startswith("IN G9 to G9 Crest, range 0: clear")
    assert "Blocked (" in run("los GT 3139")


def test_export_what_a_hex_sees(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    brightness = []
    for more in ("", "--sees H9"):
        run(f"export KR -o a.png --area H13:H13 {more}")  # which H9 cannot see
        with Image.open("a.png") as image:
            brightness.append(image.convert("L").resize((1, 1)).getpixel((0, 0)))
    assert brightness[1] < 0.75 * brightness[0]


def test_the_hard_cases_have_keys_of_their_own(run):
    cliff = side(run("hex KR H7 --unit squad --json"), "H8")
    assert (cliff["step"]["legal"], [way["to"] for way in cliff["other_ways"]]) == (False, ["H8:climb"])
    sea = side(run("hex GT D7 --unit squad --json"), "C7")
    assert (sea["step"]["legal"], [way["way"] for way in sea["other_ways"]]) == (False, ["Swimming"])
    answer = run("reach GT D7 --unit squad --json")
    assert {each["hex"] for each in answer["climb_or_swim"]} == {"C7", "C8"}
    assert {each["mode"] for each in answer["reach"]} <= {"normal", "double_time", "minimum_move"}


def test_a_custom_vehicle_and_the_safest_route(run):
    found = run("reach KR H9 --unit custom --mp 16 --ground-pressure low --facing H10/G10 --json")["reach"]
    (h8,) = [each for each in found if each["hex"] == "H8"]
    assert (h8["cost"], h8["chance"]) == (5, round((35 / 36) ** 2, 4))
    assert [h8["safest"][key] for key in ("cost", "chance", "reverses")] == [9, 1, True]
    assert not side(run("hex KR H8 --unit custom --no-armored --json"), "H9")["step"]["legal"]
    assert "from 1 to 60 MP" in run("hex KR H8 --unit custom --mp 0", status=2)
