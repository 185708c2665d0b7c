"""Zones, the two aids and corrections."""

from collections import Counter as Tally
from dataclasses import replace
from pathlib import Path

import pytest

from kakazu_gt import BadInput, describe, reach
from kakazu_gt.board import Terrain
from kakazu_gt.board.corrections import as_it_is, hex_fix
from kakazu_gt.files.designs import hexes_named
from kakazu_gt.files.games import load_game
from kakazu_gt.files.maps import load_map
from kakazu_gt.files.personal import personal_file, save_personal
from kakazu_gt.files.saving import save_game
from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.play.edits.design_edits import Correct
from kakazu_gt.rules.design.cave_coverage import cave_views
from kakazu_gt.rules.design.earliest import StartingPoint, earliest_turns
from kakazu_gt.rules.design.zones import cut_complexes
from tests.support import act, cost, costs, game_of, small_map, unit


def corrected(game, fix):
    return act(game, Correct(fix))


def turns(board, mover, entry, area=None, **how):
    area = hexes_named(board.grid, area) if area else frozenset(board.grid)
    found = earliest_turns(
        board, HouseRules(), StartingPoint(unit(mover), hexes_named(board.grid, entry), **how), area
    )
    return {str(hex): turn for hex, turn in found.items()}


def test_a_zone_is_typed_and_copied_in_the_rules_notation(kr):
    hexes = hexes_named(kr.grid, "h10-14, G10-14")
    assert (len(hexes), hex_list(hexes)) == (10, "G10-14, H10-14")
    assert hexes_named(kr.grid, "G10 : G12, A1") == set(kr.grid.hexes("A1, G10-12"))


def test_a_play_area_that_cuts_a_complex_is_warned_of(kr):
    west = next(each for each in kr.complexes if each.name == "West")
    area = hex_list(west.hexes - {kr.grid.hex("G11")})
    (warning,) = cut_complexes(game_of(head=f"zones: [{{kind: play, hexes: '{area}'}}]"))
    assert "West, leaving out G11" in str(warning)
    assert not cut_complexes(game_of(head=f"zones: [{{kind: play, hexes: '{hex_list(west.hexes)}'}}]"))


def test_only_the_complexes_that_a_scenario_gives_are_warned_of():
    head = "zones: [{kind: play, hexes: 'H0:W17'}]\n"
    head += "scenario: {japanese: {allowance: {complexes: 'Saddle, Front'}}}"
    (warning,) = cut_complexes(game_of(head=head))
    assert "Front, leaving out X9-11" in str(warning)


def test_a_play_area_changes_no_ruling():
    assert costs(game_of("am squad H8", head="zones: [{kind: play, hexes: 'G7:I9'}]")) == costs(
        game_of("am squad H8")
    )


def test_on_foot_is_four_open_hexes_and_an_advance_a_turn():
    found = turns(small_map(rows="1-20"), "squad", "C1")
    assert [found[f"C{row}"] for row in (1, 5, 6, 10, 11, 15, 16)] == [1, 1, 2, 2, 3, 3, 4]


def test_a_tank_enters_in_motion_and_goes_thirteen_open_hexes():
    found = turns(small_map(rows="1-30"), "m4", "C1")
    assert [found[f"C{row}"] for row in (13, 14, 26, 27)] == [1, 2, 2, 3]


def test_a_unit_that_sets_up_pays_nothing_for_its_hex_and_a_late_one_starts_late():
    board = small_map(rows="1-20")
    set_up, late = turns(board, "squad", "C1", set_up=True), turns(board, "squad", "C1", turn=3)
    assert [set_up[f"C{row}"] for row in (1, 6, 7, 11, 12)] == [1, 1, 2, 2, 3]
    assert [late[f"C{row}"] for row in (1, 5, 6)] == [3, 3, 4]


@pytest.mark.parametrize(
    ("craft", "sea", "last_rows"),
    [
        ("lcv", 1, (5, 10)),  # 1 of 5 MP is 1 MF, and the ramp 1, which leaves 2 and the advance.
        ("lcv", 3, (5, 10)),  # 3 of 5 MP is 3 MF, so the ramp takes the last.
        ("lcv", 5, (5, 10)),  # They land on turn 2, with 3 MF and the advance to follow.
        ("lcv", 7, (5, 10)),  # On turn 2, 2 MP is 2 MF. The ramp, one hex and the advance follow.
        ("lcpl", 4, (4, 8)),  # Over the side is 2 MF, on turn 2.
    ],
)
def test_marines_go_by_craft_and_then_on_foot(craft, sea, last_rows):
    board = small_map(rows="1-20")
    shore = [
        hex_fix(hex, -1, frozenset({Terrain.SHALLOW_OCEAN if hex.row <= sea else Terrain.BEACH}))
        for hex in board.grid
        if hex.row <= sea + 1
    ]
    board = game_of(board=board).with_corrections(tuple(shore)).board
    found = turns(board, "squad", "C1", "C1-20", carrier=unit(craft).type)
    reached = [max(int(name[1:]) for name, turn in found.items() if turn == each) for each in (1, 2)]
    assert tuple(reached) == last_rows


@pytest.mark.parametrize(
    ("name", "typed", "hexes"),
    [
        ("GT", "L1-Q1", "L1, M1, N1, O1, P1, Q1"),
        ("GT", "Q1-M1", "M1, N0, O1, P0, Q1"),
        ("GT", "1001-1027", "A1, B0, C1"),
        ("KR", "C6-F6", "C6, D6, E6, F6"),
    ],
)
def test_a_run_between_columns_follows_a_row_or_the_edge(name, typed, hexes):
    assert hex_list(hexes_named(load_map(name).grid, typed)) == hexes


@pytest.mark.parametrize(
    "design",
    [
        "zones: [{kind: setup, hexes: 'C6-F7'}]",
        "zones: [{kind: setup, caption: ZZ99}]",
        "arrows: [{from: H3, via: [H5, H5], to: H8}]",
        "arrows: [{from: H3, via: nowhere, to: H8}]",
    ],
)
def test_a_bad_run_caption_or_bend_is_refused_with_its_line(design):
    with pytest.raises(BadInput, match="line"):
        game_of(head=design)


def test_the_earliest_turn_keeps_to_the_play_area():
    assert set(turns(small_map(), "squad", "C1", "C1-3, C5-9")) == {"C1", "C2", "C3"}


def test_a_lone_hill_has_six_cave_sites_each_looking_out():
    flat, tally = small_map(), Tally()
    list(cave_views(flat, set(flat.grid), tally))
    assert not tally
    hill = corrected(game_of(board=flat), hex_fix(flat.grid.hex("C5"), 1, frozenset())).board
    assert len(list(cave_views(hill, set(hill.grid), tally))) == 6
    assert [tally[hex] for hex in hill.grid.hex("C5").neighbours()] == [1] * 6


def test_a_correction_changes_the_rulings_and_can_be_reverted(kr):
    hex, game = kr.grid.hex("H10"), game_of()
    flat = corrected(game, hex_fix(hex, kr.levels[kr.grid.hex("H9")], frozenset()))
    assert (cost(game.board, "squad", "H9", "H10"), cost(flat.board, "squad", "H9", "H10")) == (4, 1)
    back = corrected(flat, as_it_is(kr, hex))
    assert (back.corrections, cost(back.board, "squad", "H9", "H10")) == ((), 4)


def test_a_corrected_hexside_costs_what_a_wall_does():
    game = game_of(head="corrections: [{hexside: C3/C4, features: wall}]", board=small_map())
    assert cost(game.board, "squad", "C3", "C4") == 2


def test_a_personal_correction_holds_everywhere_but_in_the_shipped_map(kr):
    save_personal("KR", (hex_fix(kr.grid.hex("H10"), 0, frozenset({Terrain.WOODS})),))
    assert describe("KR", "H10")["terrain"] == ["woods"]
    assert next(each["cost"] for each in reach("KR", "H9", unit="squad") if each["hex"] == "H10") == 2
    assert load_map("KR").has(kr.grid.hex("H10"), Terrain.DEBRIS)


def test_released_personal_corrections_open():
    personal_file().write_text(
        "format: 1\nKR:\n  - {hex: H9, level: 2, terrain: [woods]}\n"
        "GT:\n  - {hexside: J20/J21, features: [wall]}\n",
        encoding="utf-8",
    )
    assert (describe("KR", "H9")["level"], describe("KR", "H9")["terrain"]) == (2, ["woods"])


def test_a_design_is_saved_whole(tmp_path):
    game = load_game(Path(__file__).parents[1] / "release" / "typed" / "format-1-design.yaml")[0]
    assert [each.title for each in game.zones] == [
        "Play area",
        "Japanese setup",
        "American entry",
        "The crest",
    ]
    assert (len(game.arrows), len(game.corrections), game.layout.width, game.layout.art) == (2, 2, 140, 60)
    save_game(game, tmp_path / "again.yaml")
    assert replace(load_game(tmp_path / "again.yaml")[0], seed=game.seed) == game


@pytest.mark.parametrize(
    ("head", "words"),
    [
        ("zones: [{kind: plya}]", "play"),
        ("zones: [{kind: play, hexes: Z99}]", "Z99"),
        ("arrows: [{from: H3, to: H3}]", "two different hexes"),
        ("corrections: [{hex: H3, features: wall}]", "A correction has"),
        ("corrections: [{hexside: H3/H9, features: wall}]", "H9"),
        ("export: {width: 9km}", "not a width"),
        ("export: {layers: gorg}", "gorge"),
    ],
)
def test_a_bad_design_names_its_fault(head, words):
    with pytest.raises(BadInput, match=words):
        game_of(head=head)


def test_nobody_walks_on_from_deep_ocean(gt):
    assert turns(gt, "squad", "U15") == {}
