import random
from dataclasses import asdict

import pytest

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.errors import BadInput
from kakazu_gt.files.maps import load_map

HILL = """\
format: 1
name: A small hill
rules: KR
columns: A-E
rows: 1-9
levels:
  1: B3-5, C3-6
  2: C7
terrain:
  woods: A2, B3-4
  gully: E1-3
hexsides:
  cliff: C4/C5
  gully: E1/E2, E2/E3
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "hill.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_map(path)

    return read


def test_a_small_map(read):
    board = read(HILL)
    b3, a1 = board.grid.hexes("B3 A1")
    assert (board.name, len(board.grid)) == ("A small hill", 45)
    assert (board.levels[b3], board.terrain[b3]) == (1, {Terrain.WOODS})
    assert (board.levels[a1], board.terrain[a1]) == (0, {Terrain.OPEN})
    assert board.hexsides[board.grid.hexside("C5/C4")] == {Feature.CLIFF}


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + HILL.encode(),
        HILL.encode("utf-16"),
        HILL.replace("\n", "\r\n"),
        HILL.replace("\n", "  \n\n"),
        HILL.replace("B3-5", "b3 – 5").encode("cp1252"),
        HILL.replace("woods: A2, B3-4", "Woods: [A2, B3, B4]"),
        HILL.replace("woods: A2, B3-4", "woods:\n    - A2\n    - B3-4\n  crag: []\n  brush:"),
        HILL.replace(": ", ":\u00a0"),
        "```yaml\n" + HILL + "```\n",
        HILL.replace("KR", "ＫＲ").replace("A2", "Ａ２"),
        "---\n" + HILL + "...\n",
    ],
)
def test_files_as_people_save_them(read, content):
    assert asdict(read(content)) == asdict(read(HILL))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("woods", "wods", "line 10: Unknown terrain 'wods'. Did you mean woods?"),
        ("terrain", "terain", "line 9: Unknown key 'terain'. Did you mean terrain?"),
        ("A2,", "A2,\n    A12,", "line 11: Hex A12 is off the map: column A has rows 1 to 9"),
        ("C4/C5", "C4/C6", "line 13: C4/C6 is not a hexside"),
        ("E1/E2", "D1/E2", "line 14: A gully crosses D1/E2, but D1 is not a gully hex"),
        ("B3-5", "B5-3", "line 7: 'B5-3' must run down one column"),
        ("  2: C7", "  1: C7", "line 8: The key '1' is repeated"),
        ("  2: C7", "  high: C7", "line 8: Expected a whole number"),
        ("  2: C7", "\t2: C7", "line 8: This line is indented with a tab"),
        ("  gully: E1-3", "  gully: E1-3\n  deep_ocean: A2", "line 12: A2 is deep_ocean and woods"),
        ("format: 1", "format: 3\nnovelty: 1", "line 1: This file is newer"),
        ("format: 1", "format: 2\ncrossings: {woods: B4/B5}", "line 2: B5 has no woods"),
        ("format: 1", "format: 2\ncrossings: {crag: B3/B4}", "line 2: Unknown cover 'crag'"),
        ("format: 1", "format: 2\nbuildings: {2: B3}", "line 2: B3 is not a building or hut hex"),
        ("format: 1", "format: 2\nbuildings: {7: B3}", "line 2: Expected a whole number"),
        ("rules: KR\n", "", "Missing rules"),
        ("rules: KR", "rules: RB", "line 3: Unknown rules 'RB'"),
        ("A small hill", '"A small hill', "line 2: This is not valid YAML"),
        ("A small hill", "[" * 50, "nested more than"),
        ("C7", "*other", "line 8: YAML aliases"),
        ("A-E\nrows: 1-9", "A-ZZZ\nrows: 1-999", "the limit is 20,000"),
        (HILL, "", "The file is empty"),
        (HILL, "GIF89a\0\0", "not a text file"),
    ],
)
def test_a_broken_file_names_its_line_and_cause(read, old, new, message):
    with pytest.raises(BadInput) as caught:
        read(HILL.replace(old, new, 1))
    assert "hill.yaml, line" in str(caught.value)
    assert message in str(caught.value)


def test_a_hex_listed_at_two_levels_is_on_the_hilltop(read):
    board = read(HILL.replace("2: C7", "2: C4"))
    assert board.levels[board.grid.hex("C4")] == 2


def test_a_hex_cannot_be_both_hill_and_valley(read):
    with pytest.raises(BadInput, match="line 8: C4 is listed at level 1 and at level -1"):
        read(HILL.replace("2: C7", "-1: C4"))


def test_text_stays_text(read):
    assert [read(HILL.replace("A small hill", name)).name for name in ("NO", "0123")] == ["NO", "0123"]


def test_mangled_files_never_crash_the_reader(read):
    dice, refused = random.Random(1), 0
    for _ in range(300):
        data = bytearray(HILL.encode())
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(len(data))
            data[at : at + dice.randint(0, 6)] = bytes(
                dice.choices(b"[]{}:,-/ \n\t'&*!?A1\xff", k=dice.randint(0, 3))
            )
        try:
            read(bytes(data))
        except BadInput:
            refused += 1
    assert refused > 100
