"""Counters that hinder a line, and cover along a gully's floor."""

import pytest

from kakazu_gt.files.maps import load_map
from kakazu_gt.game.location import Location, Place
from kakazu_gt.rules.position.rubble import board_of
from kakazu_gt.rules.position.screens import screens_of
from kakazu_gt.rules.sight.sight import sight
from tests.support import at, dug, game_of, small_map

GULLY = "hexsides: {gully: 'C2/C3, C3/C4, C4/C5, C5/C6, C6/C7, C7/C8'}\n"


def says(game, origin, to):
    return sight(board_of(game)).line(at(game, origin), at(game, to), screens=screens_of(game)).headline


def gully(cover="", rules="GT"):
    return small_map(f"{GULLY}terrain: {{gully: C2-8, {cover}}}", rules)


@pytest.mark.parametrize(
    ("smoke", "origin", "to", "expected"),
    [
        ("H10", "H9", "H10:cave", "clear"),  # G11.85: it lies above a hillside cave.
        ("H10", "H10:cave", "H9", "clear"),
        ("H10", "H9", "H10", "clear, +3"),
        ("H9", "H10:cave", "H9", "clear, +3"),
        ("H9", "H9", "H10:cave", "clear, +4"),  # A24.8
        ("G9", "G8", "G9:cave", "clear, +3"),  # A Gorge cave is at the level of the SMOKE.
        ("G9", "G9", "G9:cave", "clear, +4"),
        ("G9", "G9:cave", "G9", "clear, +3"),  # G11.85: the SMOKE is not in the cave.
        ("G9", "G9", "G9", "clear, +4"),
        ("G9", "G9:crest", "G9", "clear, +4"),
    ],
)
def test_smoke_at_caves_and_in_its_own_hex(smoke, origin, to, expected):
    assert says(dug("H10 H9 seen; G9 G8 seen", markers=f"- smoke {smoke}"), origin, to) == expected


@pytest.mark.parametrize(
    ("markers", "level", "expected"),
    [
        ("- smoke C3", 1, "clear, +3"),
        ("- smoke C3", 2, "clear"),
        ("- wp C3", 3, "clear, +2"),
        ("- wp C3", 4, "clear"),
        ("- smoke C3; - wp C3", 0, "clear, +3"),
        ("- smoke C3; - dispersed-wp C3", 2, "clear, +1"),
        ("- smoke C3:offmap", 0, "clear"),
    ],
)
def test_smoke_rises_two_levels_and_wp_four(markers, level, expected):  # A24.2, A24.4, A24.5
    game = game_of(markers=markers, board=small_map(f"levels: {{{level}: 'C1, C5'}}", columns="C-E"))
    assert says(game, "C1", "C5") == expected


def test_smoke_hinders_all_down_a_continuous_slope():  # B.5
    slope = small_map("levels: {4: C1, 3: C2, 2: C3, 1: C4, -1: C6, -2: C7}")
    assert says(game_of(markers="- smoke C5", board=slope), "C1", "C7") == "clear, +3"


def test_smoke_rises_from_a_gullys_floor():
    board = small_map(f"{GULLY}terrain: {{gully: C2-8}}\nlevels: {{1: 'A5, E5'}}")
    assert says(game_of(markers="- smoke C5", board=board), "A5", "E5") == "clear"
    assert says(game_of(markers="- smoke C5", board=gully()), "A5", "E5") == "clear, +3"


def test_a_line_passes_under_smoke_on_a_pier(gt):
    assert says(game_of(markers="- smoke Q13", board=gt), "Q12", "Q14") == "clear, +1"  # The pier's own.
    assert says(game_of(markers="- smoke Q13:under", board=gt), "Q12", "Q14") == "clear, +4"


def test_a_ship_looks_down_through_smoke_in_its_hex_but_is_not_in_it(gt):  # A24.4's example
    game = game_of(markers="- smoke R18", board=gt)
    ship = Location(at(game, "R18").hex, Place.MASTHEAD)
    assert sight(gt).line(ship, at(game, "R20"), screens=screens_of(game)).headline == "clear, +3"


@pytest.mark.parametrize(
    ("counter", "expected"),
    [
        ("- wreck K15", "clear, +1"),
        ("- wreck K16", "clear, +1"),
        ("am m4 K15", "clear, +1"),
        ("am m4 K15 in_motion: yes", "clear"),
        ("am lcv K15 aground: yes", "clear, +1"),  # G12.81
        ("am lcv K15", "clear"),
        ("am lcvp K15", "clear"),
        ("- smoke K15", "clear, +3"),
    ],
)
def test_across_a_slight_beach_all_is_at_level_0(counter, expected):  # G13.21
    game = game_of(counter, board=load_map("GT"))
    assert (says(game, "K17", "K13"), says(game, "K13", "K17")) == (expected, expected)


def test_a_wreck_in_a_gully_hinders_its_floor_and_not_its_rim():  # D9.4
    game = game_of(markers="- wreck C5", board=gully())
    line = sight(game.board).line(at(game, "C4"), at(game, "C6"), screens=screens_of(game))
    assert (line.hindrance, says(game, "A5", "E5")) == ((1, 1, 1), "clear")


def test_a_wreck_that_one_end_cannot_see_does_not_hinder():  # D9.4's example
    game = game_of(markers="- wreck D4", board=small_map("terrain: {stone_rubble: D2}", columns="A-G"))
    assert says(game, "C1", "D4") == "blocked"
    assert says(game, "C1", "D8") == "clear"
    assert says(game_of(markers="- wreck D4", board=small_map()), "C1", "D8") == "clear, +1"


def test_an_afv_in_bypass_hinders_only_across_its_hexside():  # D9.4
    board = small_map("terrain: {wooden_building: C5}")
    game = game_of("am m4 C5:bypass sides: C4, facing: D4/D5", board=board)

    def hindrance(origin, to):
        return sight(board).line(at(game, origin), at(game, to), screens=screens_of(game)).hindrance.likely

    assert (hindrance("C3", "C7"), hindrance("B4", "D5")) == (1, 0)


def test_an_afv_that_has_just_spent_mp_is_the_players_to_judge():  # D9.4
    assert says(game_of("am m4 C3 spent: 3", board=small_map()), "C1", "C5") == "clear, +0 to +1"


@pytest.mark.parametrize(
    ("cover", "rules", "clear", "hindrance"),
    [
        ("woods", "GT", False, 0),
        ("jungle", "GT", False, 0),
        ("stone_rubble", "GT", False, 0),
        ("wooden_building", "GT", False, 0),
        ("brush", "GT", True, 1),
        ("palm", "GT", True, 1),
        ("crag", "GT", True, 1),
        ("debris", "GT", True, 1),
        ("grain", "GT", True, 1),
        ("woods", "KR", True, 0),  # B33.1
        ("brush", "KR", True, 0),
        ("orchard", "KR", True, 0),
        ("stone_rubble", "KR", False, 0),
    ],
)
def test_cover_along_a_gullys_floor(cover, rules, clear, hindrance):  # B19.21, B.6
    game = game_of(board=gully(f"{cover}: C5", rules))
    line = sight(game.board).line(at(game, "C4"), at(game, "C6"))
    assert (line.likely_clear, line.hindrance.likely) == (clear, hindrance)


def test_woods_surely_block_a_plain_gully():  # B19.21
    assert says(game_of(board=gully("woods: C5")), "C4", "C6") == "blocked"
