"""Spot levels and extents settle lines that a dot and six corners leave in doubt."""

from dataclasses import replace

import pytest

from kakazu_gt.board import Feature, Terrain
from kakazu_gt.board.corrections import SideFix, corrected, hex_fix
from kakazu_gt.errors import BadInput
from kakazu_gt.game.location import Location
from kakazu_gt.rules.sight.sight import Sight
from tests.support import small_map

# Each verdict is that of a thread on the board.
SETTLED = [
    ("W11", "S10", "blocked"),  # The plateau in T10
    ("S10", "P10", "clear"),  # Wide of the hill in R10
    ("CC5", "AA3", "blocked"),  # The hill in BB3
    ("N7", "J6", "blocked"),  # The woods in M7
    ("N5", "O7", "clear"),  # Wide of the woods in N6
    ("V22", "U19", "blocked"),  # The houses in U20
    ("R18", "S22", "clear"),  # Wide of the houses in R20
    ("R16", "O19", "clear"),  # Over the hedge on Q17/Q18, which stands below the hill
]


def line(board, one, other):
    return Sight(board).line(Location(board.grid.hex(one)), Location(board.grid.hex(other)))


@pytest.mark.parametrize(("one", "other", "verdict"), SETTLED)
def test_the_facts_settle_a_line_that_is_close_without_them(kr, one, other, verdict):
    assert line(kr, one, other).verdict == verdict
    assert line(replace(kr, spot_levels={}, extents={}), one, other).verdict == "close"


@pytest.mark.parametrize(("one", "other"), [("K9", "C12"), ("L8", "B12"), ("M22", "N19"), ("R20", "K22")])
def test_gt_lines_that_skirt_a_steep_shore_are_not_called_blocked(gt, one, other):
    assert line(gt, one, other).verdict != "blocked"


@pytest.mark.parametrize(("one", "other"), [("M8", "O11"), ("Q8", "O5")])
def test_a_line_along_a_hexside_and_over_a_cliffs_corner_is_not_called_clear(kr, one, other):
    assert line(kr, one, other).verdict != "clear"


@pytest.mark.parametrize(("one", "other"), [("AA10", "Z13"), ("B13", "G12")])
def test_a_drop_that_is_steep_only_to_a_gullys_floor_is_a_close_call(kr, one, other):
    assert line(kr, one, other).verdict == "close"


def test_corrected_cover_is_judged_with_caution(kr):
    hex = kr.grid.hex("R20")
    board = corrected(kr, (hex_fix(hex, kr.levels[hex], frozenset({Terrain.WOODS})),))
    assert line(board, "R18", "S22").verdict == "close"
    assert len(board.extents) == len(kr.extents) - 1
    assert board.spot_levels == kr.spot_levels


def test_a_corrected_level_or_cliff_drops_the_spot_levels_round_it(kr):
    def dropped(fix):
        return set(kr.spot_levels) - set(corrected(kr, (fix,)).spot_levels)

    hex, side = kr.grid.hex("R10"), kr.grid.hexside("R9/R10")
    assert dropped(hex_fix(hex, 2, kr.terrain[hex])) == {hex, *hex.neighbours()} & set(kr.spot_levels)
    assert dropped(SideFix(side, frozenset({Feature.CLIFF}))) == set(side)
    assert not dropped(SideFix(side, frozenset({Feature.WALL})))


@pytest.mark.parametrize(
    ("extent", "verdict"), [("9", "blocked"), ("0-9", "close"), ("4", "close"), ("2", "clear")]
)
def test_an_extent_decides_whether_a_line_crosses_a_wood(extent, verdict):
    # The line from B2 to D6 passes C4's dot at 0.4 of half a hex's width.
    board = small_map(f"terrain: {{woods: C4}}\nextents:\n  woods:\n    C4: {' '.join([extent] * 12)}\n")
    assert line(board, "B2", "D6").verdict == verdict


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("spot_levels: {B2: 0 0 1}", "twelve spokes and six hexsides, not 3"),
        ("extents: {woods: {B2: 1 1 1 1 1 1 1 1 1 1 1 1}}", "B2 has no woods"),
        ("terrain: {woods: B2}\nextents: {woods: {B2: 1 2}}", "Expected 12 extents"),
        ("terrain: {woods: B2}\nextents: {woods: {B2: 7-2 1 1 1 1 1 1 1 1 1 1 1}}", "like 7 or 2-7"),
    ],
)
def test_bad_facts_are_refused(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        small_map(text)
