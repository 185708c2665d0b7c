"""The shipped maps against every example and count that the special rules give."""

from collections import Counter

import pytest

from kakazu_gt.board import OCEAN, PIERS, Feature, Terrain
from kakazu_gt.game.location import Location
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.rules.ground import Sand, survey


def test_every_hex_is_there(kr, gt):
    assert (len(kr.terrain), len(gt.terrain)) == (851, 612)


@pytest.mark.parametrize(
    ("name", "level"), [("C1", -3), ("C8", -2), ("D9", -1), ("E9", 0), ("G10", 1), ("S12", 4), ("A22", -2)]
)
def test_kr1_levels(kr, name, level):
    assert kr.levels[kr.grid.hex(name)] == level


def test_kr1_the_lowest_place_is_in_the_gorge(kr):
    levels = {hex: survey(kr).level(Location(hex)) for hex in kr.grid}
    assert levels[kr.grid.hex("C2")] == min(levels.values()) == -4
    assert set(kr.levels.values()) == set(range(-3, 5))


def test_a22_is_flagged(kr):
    assert "-3" in kr.doubts[kr.grid.hex("A22")]


@pytest.mark.parametrize(
    ("name", "kind"),
    [("A2", "gully"), ("H9", "debris"), ("M20", "wooden_rubble"), ("N17", "stone_rubble"), ("II6", "road")],
)
def test_kr_terrain_examples(kr, name, kind):
    assert kind in kr.terrain[kr.grid.hex(name)]


def test_kr8_the_road_leaves_along_coordinate_5(kr):
    for hexside in ("II6/JJ5", "JJ5/KK5"):
        assert Feature.ROAD in kr.hexsides[kr.grid.hexside(hexside)]
    assert "LL5" in [str(exit.hex.neighbour(exit.side)) for exit in kr.exits]


KR6 = {
    "West": (15, "E10, F10-12, G10-14, H10-14, I11-12", {"Saddle": 3}),
    "Saddle": (12, "J11-12, K11-14, L10-14, M9-13, N8-12", {"West": 3, "Center": 11, "Village": 5}),
    "Center": (20, "N13, O9-13, P8-12, Q8-13, R7-9", {"Saddle": 11, "Front": 10, "Reverse": 3, "Village": 2}),
    "Front": (
        20,
        "R10-11, S8-12, T8-12, U9-12, V8-12, W9-12, X9-11",
        {"Center": 10, "Reverse": 9, "East": 7},
    ),
    "Reverse": (15, "R12-13, S13-15, T13-15, U13-15, V13", {"Center": 3, "Front": 9, "East": 1}),
    "East": (15, "W13, X12-13, Y11-14, Z11-14, AA11-14, BB13", {"Front": 7, "Reverse": 1}),
    "Village": (
        12,
        "L15-17, M14-18, N14-18, O15-19, P15-19, Q16-20, R16-19, S17-19",
        {"Saddle": 5, "Center": 2},
    ),
}


def test_kr6_complexes(kr):
    def touching(complex):
        around = (kr.complex_at(near) for hex in complex.hexes for near in hex.neighbours())
        return Counter(other.name for other in around if other not in (None, complex))

    assert {each.name: (each.capacity, hex_list(each.hexes), touching(each)) for each in kr.complexes} == KR6


def test_gt1_beach_counts(gt):
    beaches = gt.hexes_with(Terrain.BEACH)
    assert {name: len(hexes & beaches) for name, hexes in gt.islands.items()} == {
        "Tanambogo": 6,
        "Gavutu": 14,
        "Gaomi": 3,
    }
    assert gt.islands["Gaomi"] == set(gt.grid.hexes("2097 2109 2122"))


def test_gt1_every_hex_that_is_not_water_is_on_an_island(gt):
    assert set().union(*gt.islands.values()) == set(gt.grid) - gt.hexes_with(*OCEAN)


@pytest.mark.parametrize("hexside", ["3120/3121", "4040/4041", "2026/4027", "1151/2007"])
def test_gt1_all_water_hexsides(gt, hexside):
    assert gt.hexsides[gt.grid.hexside(hexside)] == {Feature.OCEAN}


@pytest.mark.parametrize(
    ("number", "kind", "level"),
    [
        ("4001", "shallow_ocean", -1),
        ("2012", "deep_ocean", -1),
        ("3139", "stone_building", 3),
        ("1148", "wooden_pier", 0),
        ("4018", "palm", 0),
    ],
)
def test_gt_terrain_examples(gt, number, kind, level):
    assert (gt.terrain[gt.grid.hex(number)], gt.levels[gt.grid.hex(number)]) == ({kind}, level)


def test_gt3_one_stone_building_and_the_causeway(gt):
    assert gt.hexes_with(Terrain.STONE_BUILDING) == {gt.grid.hex("3139")}
    assert gt.hexes_with(Terrain.STONE_PIER) == set(gt.grid.hexes("2022-2026"))
    assert [gt.island_at(hex) for hex in gt.grid.hexes("2022-2026")] == ["Tanambogo"] * 3 + ["Gavutu"] * 2


def test_beaches_beside_piers_are_hard(gt):
    assert {survey(gt).sand(hex) for hex in gt.grid.hexes("1135 1136")} == {Sand.HARD}


def test_roads_gullies_and_cliffs_agree_with_their_hexes(kr, gt):
    for feature, kind in ((Feature.ROAD, Terrain.ROAD), (Feature.GULLY, Terrain.GULLY)):
        assert {hex for hexside in kr.hexsides_with(feature) for hex in hexside} == kr.hexes_with(kind)
    assert all(kr.levels[one] != kr.levels[other] for one, other in kr.hexsides_with(Feature.CLIFF))
    assert gt.hexes_with(*PIERS) <= {hex for hexside in gt.hexsides_with(Feature.ROAD) for hex in hexside}


def test_hexes_agree_on_a_corner_unless_a_cliff_meets_it(kr):
    at_cliffs = {end for hexside in kr.hexsides_with(Feature.CLIFF) for end in hexside.ends}
    found = {}
    for hex in kr.grid:
        for number, level in enumerate(kr.corner_levels(hex)):
            found.setdefault(hex.corner(number), set()).add(level)
    assert [corner for corner, levels in found.items() if len(levels) > 1 and corner not in at_cliffs] == []
