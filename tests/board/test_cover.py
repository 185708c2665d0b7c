"""Where cover crosses a hexside, and how many buildings a hex has."""

import pytest

from kakazu_gt.board import HOUSES, Terrain
from kakazu_gt.board.corrections import corrected, hex_fix
from kakazu_gt.files.maps import load_map

KR, GT = load_map("KR"), load_map("GT")
FARM = """\
format: 1
rules: KR
columns: A-C
rows: 1-4
terrain: {grain: A1-3, woods: B1-2, hut: C1, stone_building: C2}
"""


def crosses(board, kind, hexside):
    return board.crosses(Terrain(kind), *board.grid.hexside(hexside))


def counts(board, hexes):
    return [board.building_count(board.grid.hex(name)) for name in hexes.split()]


def with_terrain(board, name, *kinds):
    hex = board.grid.hex(name)
    return corrected(board, (hex_fix(hex, board.levels[hex], frozenset(map(Terrain, kinds))),))


@pytest.mark.parametrize(
    ("kind", "hexside", "joined"),
    [
        ("woods", "I6/J6", False),
        ("woods", "J6/K6", False),
        ("woods", "J6/J7", True),
        ("woods", "J5/J6", False),
        ("grain", "B10/B11", False),
        ("grain", "F18/G19", True),
    ],
)
def test_cover_crosses_where_the_board_shows_it(kind, hexside, joined):
    assert crosses(KR, kind, hexside) is joined


def test_both_maps_count_every_building_hex():
    assert counts(KR, "HH10 M18 J17 U20 A1") == [2, 3, 4, 5, 0]
    assert counts(GT, "K21 D5 E5") == [1, 2, 3]
    for board in (KR, GT):
        assert set(board.buildings) == board.hexes_with(*HOUSES)


def test_a_map_without_the_facts_joins_its_cover(tmp_path):
    (tmp_path / "farm.yaml").write_text(FARM)
    board = load_map(tmp_path / "farm.yaml")
    assert crosses(board, "grain", "A1/A2")
    assert not crosses(board, "grain", "A3/A4")
    assert counts(board, "C1 C2 C3") == [3, 1, 0]


def test_an_empty_list_parts_only_its_own_kind(tmp_path):
    (tmp_path / "farm.yaml").write_text(FARM.replace("format: 1", "format: 2\ncrossings: {grain: []}"))
    board = load_map(tmp_path / "farm.yaml")
    assert not crosses(board, "grain", "A1/A2")
    assert crosses(board, "woods", "B1/B2")


def test_new_cover_joins_its_neighbours_and_old_gaps_stay():
    board = with_terrain(KR, "J5", "woods")
    assert crosses(board, "woods", "J5/J6")
    assert not crosses(board, "woods", "I6/J6")
    assert not crosses(with_terrain(KR, "J6", "woods", "shellholes"), "woods", "I6/J6")
    assert not crosses(with_terrain(KR, "J6"), "woods", "J6/J7")


def test_a_correction_keeps_the_count_while_buildings_stand():
    assert counts(with_terrain(KR, "U20", "stone_building"), "U20") == [5]
    assert counts(with_terrain(KR, "U20", "wooden_rubble"), "U20") == [0]
