"""Whatever release 0.1.0 saved opens whole."""

from pathlib import Path

import pytest
import yaml

from kakazu_gt import describe
from kakazu_gt.files.games import load_game, load_record
from kakazu_gt.files.records import save_record
from kakazu_gt.files.saving import save_game
from kakazu_gt.play.edits.design_edits import SetZone
from kakazu_gt.play.sequence.turns import NextPhase

HERE = Path(__file__).parent
SAVED = sorted(each.name for each in (HERE / "saved").glob("*.yaml"))
TYPED = [name for name in SAVED if (HERE / "typed" / name).exists()]
ENEMY = {"american": "japanese", "japanese": "american"}
SMALL_MAP = "format: 1\nrules: KR\ncolumns: A-C\nrows: 1-3\n"
LONG = "x" * 300


def data_of(path):
    return yaml.safe_load(Path(path).read_text(encoding="utf-8"))


def saved_again(path):
    """The copy lies beside the released games, so that its paths to a map or a board read the same."""
    copy = Path("saved/again.yaml").resolve()
    save_game(load_game(path)[0], copy)
    return copy


def losses(old, new, path="game"):
    """Where `new` lacks a key, an item or a value of `old`. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from losses(value, new.get(key), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, f"{path}[{index}]")
    elif isinstance(old, str) and isinstance(new, dict):  # A line of the log may gain keys too.
        yield from losses({"text": old}, new, path)
    elif old != new:
        yield f"{path}: {old!r} became {new!r}"


def in_format_2(old, new):
    """This respells a format 1 game. `new` only supplies the ids, which format 1 did not have."""
    if "options" in old:
        old["options"] = old["options"].split(", ")
    rows = list(zip(old.get("units", []), new.get("units", []), strict=True))
    craft = {was["boat"]: now["id"] for was, now in rows if "boat" in was and ":aboard" not in was["hex"]}
    assert len(set(craft.values())) == len(craft)
    for unit, _ in rows:
        if (boat := unit.pop("boat", None)) and ":aboard" in unit["hex"]:
            unit["aboard"] = craft[boat]
        for was, now in (("delved", "entered_cave"), ("rode", "unloaded")):
            if was in unit:
                unit[now] = unit.pop(was)
    for line in (each for each in old.get("log", []) if isinstance(each, dict)):
        if line.pop("heading", False):
            line["kind"] = "heading"
        if secret := line.pop("secret", None):
            line[f"{ENEMY[secret]}_told"] = line.pop("public", "")
    return old


def assert_whole(released, again):
    old, new = data_of(released), data_of(again)
    assert (old.pop("format"), new.pop("format")) == (1, 2)
    assert list(losses(in_format_2(old, new), new)) == []


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_game_opens_whole_and_stays_so(name):
    once = saved_again(f"saved/{name}")
    assert_whole(HERE / "saved" / name, once)
    assert_whole(HERE / "saved" / name, saved_again(once))


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_game_can_be_played_on_and_undone_after_a_restart(name):
    record, path = load_record(f"saved/{name}").record, Path("saved/played.yaml").resolve()
    record.act(NextPhase())
    save_record(record, path, record.game.view)
    record = load_record(path).record
    record.to_start()
    save_game(record.game, path)
    assert_whole(HERE / "saved" / name, path)


@pytest.mark.parametrize("name", TYPED)
def test_a_typed_game_means_what_it_did(name):
    assert_whole(HERE / "saved" / name, saved_again(f"typed/{name}"))


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"name: {'x' * 300_000}", id="a long name"),
        pytest.param(f"log: [{'x' * 300_000}]", id="a long line"),
        pytest.param(f"markers: [{{type: label, hex: H5, name: {LONG}}}]", id="a long label"),
        pytest.param(f"zones: [{f'{{kind: setup, name: {LONG}, hexes: H5}},' * 200}]", id="200 zones"),
        pytest.param(f"arrows: [{'{from: H3, to: H8},' * 200}]", id="200 arrows"),
        pytest.param(
            f"units: [{{side: american, type: squad, hex: H5, carries: [{'{type: dc},' * 5001}]}}]",
            id="a great load",
        ),
    ],
)
def test_no_limit_refuses_or_cuts_what_the_release_took(text):
    Path("saved/big.yaml").write_text(f"format: 1\nmap: KR\n{text}\n", encoding="utf-8")
    assert_whole("saved/big.yaml", saved_again("saved/big.yaml"))


def test_a_zone_keeps_its_long_name_when_its_hexes_change():
    text = f"format: 1\nmap: KR\nzones: [{{kind: setup, name: {LONG}, hexes: H5}}]"
    Path("long.yaml").write_text(text, encoding="utf-8")
    record = load_record("long.yaml").record
    emptied = record.game.zones[0]._replace(hexes=frozenset())
    record.act(SetZone(emptied, 1))
    assert [(each.name, each.hexes) for each in record.game.zones] == [(LONG, frozenset())]


def test_a_list_in_format_1_may_be_of_any_length():
    hexes = "A2," * 100_001
    Path("big.yaml").write_text(f"{SMALL_MAP}terrain: {{woods: [{hexes}]}}", encoding="utf-8")
    assert describe("big.yaml", "A2")["terrain"] == ["woods"]


@pytest.mark.parametrize(
    "comment", ["嘉数、高地".encode("shift_jis"), "“The crest”".encode() + "é".encode("cp1252")]
)
@pytest.mark.parametrize("text", [SMALL_MAP, "format: 1\nmap: KR\n"])
def test_a_comment_may_be_in_any_encoding(text, comment):
    Path("odd.yaml").write_bytes(text.encode() + b"# " + comment)
    assert describe("odd.yaml", "A2")["hex"] == "A2"


def test_an_autosave_opens_whole(released_home):
    (autosave,) = (released_home / "unsaved").glob("*.yaml")
    assert_whole(autosave, saved_again(autosave))


@pytest.mark.parametrize(
    ("map", "hex", "terrain", "hexside", "feature"),
    [
        ("KR", "D12", {"woods"}, ("J4", "J5"), "wall"),
        ("GT", "F5", {"palm", "shellholes"}, ("F4", "F5"), "hedge"),
    ],
)
def test_personal_corrections_hold(released_home, map, hex, terrain, hexside, feature):
    corrected = describe(map, hex)
    assert (corrected["level"], set(corrected["terrain"])) == (1, terrain)
    features = {each["to"]: each["features"] for each in describe(map, hexside[0])["sides"]}
    assert features[hexside[1]] == [feature]
