import errno
import os
from dataclasses import astuple, replace
from pathlib import Path

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game
from kakazu_gt.files.saving import save_game
from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.names import described
from kakazu_gt.play.engine import apply
from kakazu_gt.play.setup.placing import PlaceCounter

FIXTURE = Path(__file__).parents[1] / "release" / "typed" / "format-1-game.yaml"
CLEAN = """format: 1
map: KR
complexes: [West, Saddle]
caves:
  - {hex: G10, facing: G9}
  - {hex: H10, facing: H9, mortar: true}
units:
  - {side: american, type: squad, hex: H5, carries: [ft, dc]}
  - {side: american, type: m4, hex: X4, facing: X5/W5}
  - {side: japanese, type: squad, hex: G11, hidden: true}
"""


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "game.yaml").write_bytes(text.encode(encoding))
        return load_game(tmp_path / "game.yaml")[0]

    return read


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.upper(), "utf-8"),
        (CLEAN.lower(), "utf-8-sig"),
        (CLEAN.replace("\n", "  \r\n"), "utf-16"),
        (CLEAN.replace(": ", ":\u00a0 ").replace("/", " / "), "cp1252"),
        (CLEAN.replace("[West, Saddle]", "west,saddle").replace("[ft, dc]", "'ft, dc'"), "utf-8"),
    ],
)
def test_as_people_type_it(read, text, encoding):
    assert read(text, encoding) == read(CLEAN)


def test_a_gt_hex_as_a_bare_number(read):
    games = [
        read(f"format: 1\nmap: gt\nunits: [{{side: japanese, type: squad, hex: {hex}}}]")
        for hex in (3139, "K21")
    ]
    assert games[0] == games[1]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("format: 1", "format: 3", 1, "newer"),
        ("units:", "unit:", 7, "Did you mean units"),
        ("map: KR", "map: KR\nmap: GT", 3, "repeated"),
        ("map: KR", "map: nowhere.yaml", 2, "no map file"),
        ("hex: H5", "hex: H55", 8, "H55"),
        ("type: m4", "type: m44", 9, "Did you mean m4"),
        ("X5/W5", "X5/W9", 9, "W9"),
        ("hidden: true}\n", "hid", 10, "not valid YAML"),
        ("hidden: true", "bogged: true", 10, "cannot be bogged"),
        ("side: japanese, ", "", 10, "needs a side"),
        ("[West, Saddle]", "&a [West]\nname: *a", 4, "aliases"),
        ("[West, Saddle]", "[" * 50 + "]" * 50, 3, "nested"),
    ],
)
def test_a_bad_file_gets_its_line_and_cause(read, old, new, line, cause):
    with pytest.raises(BadInput, match=rf"game\.yaml, line {line}: .*{cause}"):
        read(CLEAN.replace(old, new))


def test_too_many_counters(read):
    with pytest.raises(BadInput, match="5,000 counters"):
        read(CLEAN + "  - x\n" * 5000)


def test_a_saved_game_cut_at_any_line_is_refused(read):
    lines = FIXTURE.read_text(encoding="utf-8").splitlines(keepends=True)
    for count in range(len(lines)):
        with pytest.raises(BadInput):
            read("".join(lines[:count]))


def test_format_1_opens_whole():
    game = load_game(FIXTURE)[0]
    assert (game.name, game.view, game.moment) == ("Format 1", "japanese", "Turn 2, American Movement Phase")
    assert (game.first, game.seed, game.rolls, game.night, game.house.debris_bog_4) == (
        "japanese",
        7,
        3,
        True,
        True,
    )
    assert (game.complexes, [(str(c.hex), c.mouth.side, c.mortar, c.hidden) for c in game.caves]) == (
        ("West",),
        [("G10", 0, False, True), ("H10", 0, True, False), ("J7", 5, False, True)],
    )
    letters = [each.letter for each in game.counters if each.is_unit]
    assert all(letters) and len(set(letters[1:3])) == 2  # Format 1 had none, so they are given out.
    assert [f"{each.hex} {described(replace(each, letter=''))}" for each in game.counters] == [
        "H5 American 7-4-7 Engineer squad “Able”, with FT and DC; CX, in Crest status",
        "X4 American M4 Sherman; bogged, buttoned up",
        "H9 American 6-6-6 1st Line squad; TI",
        "G11 Japanese 3-4-7 1st Line reduced squad; hidden, entrenched",
        "H10 Japanese 2-2-8 Crew; hidden, in cave H10/H9",
        "J4 American LVT4; recalled",
        "J4 American Squad; unarmed, aboard",
        "G11 Japanese Foxhole; hidden",
        "I9 Trail Break",
        "G13 Label “<b>no</b>”",
    ]
    assert [each.described.split("; ")[1] for each in game.caves[1:]] == [
        "preparing, disabled",
        "primary, hidden, eliminated",
    ]
    assert (game.alerts, str(game.tunnels[0].end), game.counters[4].progress.entered_cave) == (
        True,
        "H10:complex",
        True,
    )
    assert astuple(game.card) == (2, 5, 1, 2, 3, 1, 4, 6, 0, 0, ((0, 1),))
    craft, passenger = game.counters[5:7]
    assert (craft.capacity, passenger.aboard) == (30, craft.id)
    engineers, tank, diggers = game.counters[:3]
    assert (engineers.progress.spent, engineers.progress.double_time, engineers.load[1].portage) == (
        30,
        True,
        2,
    )
    assert (tank.facing, diggers.clearing, diggers.labor, game.counters[7].holds) == (3, (0, 3), 1, 2)
    assert [(list(each.veiled), each.heading) for each in game.log] == [
        ([], True),
        ([], False),
        (["american"], False),
    ]


def test_a_game_finds_its_own_map_after_both_are_moved(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/hill.yaml").write_text("format: 1\nname: Hill\nrules: KR\ncolumns: A-C\nrows: 1-3")
    save_game(load_game(tmp_path / "a/hill.yaml")[0], tmp_path / "a/game.yaml")
    assert load_game((tmp_path / "a").rename(tmp_path / "b") / "game.yaml")[0].board.name == "Hill"


@pytest.mark.parametrize(("call", "error"), [("os.fsync", errno.ENOSPC), ("os.open", errno.EROFS)])
def test_a_failed_save_leaves_the_earlier_file_whole(tmp_path, monkeypatch, call, error):
    def fail(*args, **more):
        raise OSError(error, os.strerror(error))

    game, path = load_game(FIXTURE)[0], tmp_path / "games" / "game.yaml"
    path.parent.mkdir()
    save_game(game, path)
    with monkeypatch.context() as patched, pytest.raises(BadInput, match=os.strerror(error)):
        patched.setattr(call, fail)
        save_game(replace(game, name="Later"), path)
    assert (load_game(path)[0], list(path.parent.iterdir())) == (game, [path])


def test_the_log_of_placing_a_marker_of_neither_side_is_saved_as_it_is(read, tmp_path):
    game = read(CLEAN)
    game = apply(game, PlaceCounter(counter_type("smoke"), game.counters[0].location))
    save_game(game, tmp_path / "saved.yaml")
    assert load_game(tmp_path / "saved.yaml")[0].log == game.log


@pytest.mark.parametrize("line", ["first: japanese", "turn: 0\nphase: rout", "export: {layers: ','}"])
def test_what_is_settled_before_play_begins_is_saved(read, tmp_path, line):
    game = read(CLEAN + line)
    save_game(game, tmp_path / "saved.yaml")
    assert load_game(tmp_path / "saved.yaml")[0] == game
