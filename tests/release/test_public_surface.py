"""A program written against release 0.1.0 keeps working."""

import json
import shlex
import zipfile
from pathlib import Path

import pytest
import yaml
from PIL import Image

import kakazu_gt
from kakazu_gt.cli import main

HERE = Path(__file__).parent
ANSWERS = {
    each["command"]: each
    for each in map(json.loads, (HERE / "answers.jsonl").read_text(encoding="utf-8").splitlines())
}
TYPE_IDS = json.loads((HERE / "type-ids.json").read_text(encoding="utf-8"))

# These keys must stay, but their wording may change, and their lists may grow or shrink.
EXPLANATIONS = {
    *("why", "rule", "reason", "reading", "certainty", "message", "title", "summary"),
    *("doubtful", "notes", "findings", "terms", "modifiers", "tems"),
}

UNIT_FLAGS = [
    "--unit squad --leader --inexperienced green --cx --portage 4 --night",
    "--unit squad --inexperienced conscript --assault --option debris_uphill_3",
    "--unit hero --wounded --advance",
    "--unit m4 --buttoned-up --in-motion --option debris_bog_4 --option waterproofed",
    "--unit custom --class fully-tracked --mp 4 --ground-pressure low --armored --closed-top --waterproofed",
    "--unit custom --class halftrack --mp 4 --ground-pressure normal --no-closed-top",
    "--unit custom --class armored-car --mp 4 --ground-pressure high --no-waterproofed",
    "--unit custom --class truck --mp 4 --no-armored",
]
LAYERS = {
    "KR": "default,all,none,grid,names,places,levels,doubtful,gorge,gorge-bog,debris,rubble,complexes,"
    "west,saddle,center,front,reverse,east,village",
    "GT": "numbers,piers,ocean,shallow-ocean,deep-ocean,all-water,beach,hard-beach,soft-beach",
}


@pytest.fixture
def run(qapp, capsys):
    """With `qapp`, since an export would otherwise start a Qt that later windows cannot use."""

    def run(command, status=0):
        try:
            given = main(shlex.split(command))
        except SystemExit as exit:
            given = exit.code
        printed = capsys.readouterr()
        assert given == status, printed.err
        return printed.out

    return run


def changes(old, new, path="answer", explains=False):
    """Where `new` lacks a key of `old`, or gives another result. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from changes(value, new[key], f"{path}.{key}", explains or key in EXPLANATIONS)
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and (explains or len(old) == len(new)):
        for index, pair in enumerate(zip(old, new, strict=False)):
            yield from changes(*pair, f"{path}[{index}]", explains)
    elif old != new and not (explains and is_scalar(old) and is_scalar(new)):
        yield f"{path}: {old!r} became {new!r}"


def is_scalar(value):
    return not isinstance(value, dict | list)


@pytest.mark.parametrize("command", ANSWERS)
def test_an_answer_keeps_its_keys_and_results(run, command):
    released = ANSWERS[command]
    answer = json.loads(run(f"{command} --json", released["status"]))
    assert list(changes(released["json"], answer)) == []
    assert run(command, released["status"]).strip()


@pytest.mark.parametrize("flags", UNIT_FLAGS)
def test_the_unit_flags(run, flags):
    assert all("step" in each for each in json.loads(run(f"hex KR Q4 {flags} --json"))["hexes"][0]["sides"])
    assert json.loads(run(f"reach KR Q4 {flags} --json"))["reach"]


@pytest.mark.parametrize(("side", "count"), [("american", 0), ("japanese", 3), ("umpire", 3)])
def test_the_sides(run, side, count):
    """K12 holds a pillbox, a crew and a leader, all hidden."""
    answer = json.loads(run(f"hex saved/kakazu.yaml K12 --side {side} --json"))
    assert len(answer["hexes"][0]["counters"]) == count
    assert json.loads(run(f"los saved/kakazu.yaml Q4 Q5 --side {side} --json"))["los"][0]["range"] == 1
    assert json.loads(run(f"reach saved/kakazu.yaml Q4 --unit squad --advance --side {side} --json"))["reach"]


@pytest.mark.parametrize(
    "flags",
    [
        "saved/kakazu.yaml --title Crest --legend --north --grey --sees G10:cave --side umpire",
        "saved/kakazu.yaml --side american --title '' --no-legend --no-north --no-grey",
        "saved/gavutu.yaml --side japanese",
        "saved/format-1-design.yaml --side public --board ''",
        *(f"{map} --layers {layers}" for map, layers in LAYERS.items()),
    ],
)
def test_the_export_flags(run, flags):
    run(f"export {flags} --area G9:I11 --width 2in --dpi 50 --output map.png")
    with Image.open("map.png") as picture:
        assert picture.width == 100


@pytest.mark.parametrize(("suffix", "mark"), [("png", b"PNG"), ("svg", b"<svg"), ("pdf", b"%PDF")])
def test_the_export_formats(run, suffix, mark):
    run(f"export saved/on-the-hill.yaml -o map.{suffix}")
    assert mark in Path(f"map.{suffix}").read_bytes()[:500]


@pytest.mark.parametrize(
    ("map", "size", "board"), [("KR", (2023, 1475), "bdKR"), ("GT", (1310, 1613), "bdGT.gif")]
)
def test_a_board_lies_under_an_export(run, map, size, board):
    """The release knew a VASL board by the name and size of its image, in an archive or out of it."""
    Image.new("RGB", size, "magenta").save(f"bd{map}.gif")
    with zipfile.ZipFile(f"bd{map}", "w") as archive:
        archive.write(f"bd{map}.gif")
    run(f"export {map} --board {board} --layers none --area G9:I11 --dpi 50 -o map.png")
    with Image.open("map.png") as picture:
        assert picture.convert("RGB").getpixel((picture.width // 2, picture.height // 2)) == (255, 0, 255)


def test_the_other_commands(run):
    assert run("--version") == f"kakazu-gt {kakazu_gt.__version__}\n"
    assert {"hex", "reach", "los", "rules", "units", "check", "export"} <= set(run("--help").split())
    assert {"KR5.2", "GT1"} <= {each["id"] for each in json.loads(run("rules --json"))["rules"]}
    assert run("hex KR Z99", status=2) == ""


def test_every_unit_type_is_listed_and_taken(run):
    assert {*TYPE_IDS["unit"], *TYPE_IDS["counter"]} <= set(run("units").split())
    for id in TYPE_IDS["unit"]:
        assert "step" in kakazu_gt.describe("GT", "O18", unit=id)["sides"][0]


def test_every_counter_type_is_read_from_a_game():
    ids = TYPE_IDS["counter"]
    units = [{"side": "japanese" if "japanese" in id else "american", "type": id, "hex": "Q4"} for id in ids]
    Path("all.yaml").write_text(yaml.safe_dump({"format": 1, "map": "KR", "units": units}), encoding="utf-8")
    assert sorted(each["type"] for each in kakazu_gt.describe("all.yaml", "Q4")["counters"]) == sorted(ids)


def test_the_python_names():
    assert {"BadInput", "__version__", "describe", "reach"} <= set(kakazu_gt.__all__)
    assert issubclass(kakazu_gt.BadInput, ValueError)
    with pytest.raises(kakazu_gt.BadInput):
        kakazu_gt.describe("KR", "Z99")
    with pytest.raises(kakazu_gt.BadInput):
        kakazu_gt.reach("KR", "H9", unit="dragon")


def test_describe_gives_the_released_answer():
    (on_the_map,) = ANSWERS["hex KR H5 --unit squad"]["json"]["hexes"]
    assert list(changes(on_the_map, kakazu_gt.describe(map="KR", hex="H5", unit="squad"))) == []
    (in_a_game,) = ANSWERS["hex saved/kakazu.yaml H8"]["json"]["hexes"]
    assert list(changes(in_a_game, kakazu_gt.describe(Path("saved/kakazu.yaml"), "H8"))) == []


def test_reach_gives_the_command_s_answer(run):
    answer = json.loads(run("reach KR H8 --unit m4 --facing H9/I9 --json"))
    assert kakazu_gt.reach(map="KR", hex="H8", unit="m4", facing="H9/I9") == answer["reach"] != []
