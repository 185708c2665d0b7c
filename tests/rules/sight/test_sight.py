import random
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from kakazu_gt.board import Feature, SpotLevels, Terrain
from kakazu_gt.game.location import Location, Place, location_named, locations
from kakazu_gt.hexgrid import Hex, Hexside
from kakazu_gt.hexgrid.lines import Touch, course, line
from kakazu_gt.overlays.side_view import side_view
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.sight.cover import target_tem
from kakazu_gt.rules.sight.sight import Sight, sight
from tests.support import small_map

CASES = yaml.safe_load((Path(__file__).parents[2] / "cases/sight.yaml").read_text("utf-8"))["cases"]


def los(board, origin, to):
    return sight(board).line(location_named(board, origin), location_named(board, to))


def says(board, origin, to):
    """The headline, which must be the same from both ends."""
    there, back = los(board, origin, to).headline, los(board, to, origin).headline
    assert there == back
    return there


def tem(board, origin, to):
    terms = target_tem(sight(board), location_named(board, origin), location_named(board, to))
    return [(each.amount, each.note.rule) for each in terms]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case):
    levels, terrain, hexsides = {}, {}, {}
    for row, hex in enumerate(case["hexes"], 1):
        levels.setdefault(hex["level"], []).append(f"C{row}")
        for kind in hex["terrain"].split("+"):
            terrain.setdefault(kind, []).append(f"C{row}")
        if side := hex.get("next_side"):
            hexsides.setdefault(side.replace("depression", "gully"), []).append(f"C{row}/C{row + 1}")
    board = small_map(
        yaml.safe_dump({"levels": levels, "terrain": terrain, "hexsides": hexsides}), rows="1-20"
    )
    for ends in (("C1", f"C{row}"), (f"C{row}", "C1")):
        found = los(board, *ends)
        assert found.likely_clear == (case["expected"] == "clear")
        assert (found.hindrance.likely if found.likely_clear else None) == case["hindrance"]


def touched(board, origin, to):
    start = board.grid.hex(origin)
    marks = {Touch.THROUGH: "", Touch.ALONG: "|", Touch.VERTEX: "."}
    return " ".join(f"{each.hex(start)}{marks[each.chord.touch]}" for each in line(start, board.grid.hex(to)))


def test_the_hexes_on_a_line(kr):
    assert touched(kr, "C3", "C6") == "C3 C4 C5 C6"
    assert touched(kr, "C3", "G3") == "C3 D2| D3| E3 F2| F3| G3"
    # Four hexes down and one across: it nicks the corners of C5 and D5.
    assert touched(kr, "C3", "D7") == "C3 C4 D4. C5 D5 C6. D6 D7"


def test_a_line_touches_the_same_hexes_from_either_end(kr):
    dice, hexes = random.Random(3), list(kr.grid)
    for one, other in (dice.sample(hexes, 2) for _ in range(200)):
        there = {(each.hex(one), each.chord.touch, each.range) for each in line(one, other)}
        back = {
            (each.hex(other), each.chord.touch, one.range_to(other) - each.range) for each in line(other, one)
        }
        assert there == back


def test_the_hexes_on_a_line_share_out_its_length():
    # Straight down a row, each end hex has half as much as one between them.
    way = course(Hex(0, 0), Hex(0, 2))
    assert [way.span(each) for each in way.passages] == [(0, 0.25), (0.25, 0.75), (0.75, 1)]
    # From dot to corner, along the hexspine, and from corner to dot are each one hexside long.
    way = course(Hex(0, 0), Hex(2, 0))
    spans = [(0, 1 / 3), (1 / 3, 2 / 3), (1 / 3, 2 / 3), (2 / 3, 1)]
    assert [way.span(each) for each in way.passages] == spans


def test_a_line_meets_just_the_hexes_that_its_walk_comes_to():
    dice = random.Random(2)
    # Down a row, along hexspines, past vertices, and anyhow.
    ends = [Hex(0, 12), Hex(12, 0), Hex(-8, 12), Hex(4, 10), Hex(1, 0), Hex(2, 0)]
    ends += [Hex(dice.randint(-12, 12), dice.randint(1, 12)) for _ in range(60)]
    around = [Hex(column, row).centre for column in range(-15, 16) for row in range(-3, 16)]
    for end in ends:
        way = course(Hex(0, 0), end)
        assert {way.meeting(*each) for each in around} - {None} == set(way.touched[1:-1])


@pytest.mark.parametrize("name", ["S12", "H9", "G5", "GG20"])
def test_looking_first_where_lines_are_likely_blocked_changes_no_verdict(kr, name):
    quick, full = (sight(kr).view(location_named(kr, name), in_full=each) for each in (False, True))
    assert [each.headline for each in quick] == [each.headline for each in full]


def test_los_is_symmetric(kr, gt):
    dice = random.Random(1)
    for board in (kr, gt):
        places = [each for hex in board.grid for each in locations(board, hex)]
        for one, other in (dice.sample(places, 2) for _ in range(1500)):
            there, back = sight(board).line(one, other), sight(board).line(other, one)
            assert (there.headline, there.hindrance) == (back.headline, back.hindrance)
            assert sight(board).line(one, other, in_full=False).verdict == there.verdict


def test_mirrored_terrain_gives_mirrored_answers(kr):
    def flip(hex):
        return Hex(36 - hex.column, hex.row)

    def by_spoke(values):
        return tuple(values[2 - n] for n in range(12))

    mirror = Sight(
        replace(
            kr,
            levels={flip(hex): level for hex, level in kr.levels.items()},
            terrain={flip(hex): kinds for hex, kinds in kr.terrain.items()},
            hexsides={Hexside.between(*map(flip, side)): kinds for side, kinds in kr.hexsides.items()},
            corners={
                flip(hex): tuple(levels[(1 - n) % 6] for n in range(6)) for hex, levels in kr.corners.items()
            },
            crossings={
                kind: frozenset(Hexside.between(*map(flip, side)) for side in sides)
                for kind, sides in kr.crossings.items()
            },
            spot_levels={
                flip(hex): SpotLevels(by_spoke(spokes), tuple(middles[-n] for n in range(6)))
                for hex, (spokes, middles) in kr.spot_levels.items()
            },
            extents={(flip(hex), kind): by_spoke(each) for (hex, kind), each in kr.extents.items()},
        )
    )
    dice, hexes = random.Random(2), list(kr.grid)
    for one, other in (dice.sample(hexes, 2) for _ in range(3000)):
        ours = sight(kr).line(Location(one), Location(other))
        theirs = mirror.line(Location(flip(one)), Location(flip(other)))
        assert ours.headline == theirs.headline, (str(one), str(other))


@pytest.mark.parametrize("name", ["N17", "M20"])
def test_kr7_rubble_blocks_along_every_side(kr, name):
    rubble = kr.grid.hex(name)
    for side in range(6):
        ends = rubble.neighbour(side - 1), rubble.neighbour(side + 1)
        # Some of these hexes lie a level lower, so stand both units at the rubble's level.
        board = replace(kr, levels={**kr.levels, **dict.fromkeys(ends, kr.levels[rubble])})
        found = Sight(board).line(*map(Location, ends))
        assert found.verdict == "blocked"
        assert (rubble, "KR7") in [(each.hex, each.note.rule) for each in found.causes]


def test_cliff_edged_gorge_hexes_and_their_neighbours(kr):
    gorge, level = kr.hexes_with(Terrain.GULLY), survey(kr).level
    edged = {
        (low, high)
        for side in kr.hexsides_with(Feature.CLIFF)
        for low, high in (side, side[::-1])
        if low in gorge
    }
    assert len(edged) > 60
    for hex in {hex for hex, _ in edged}:
        for _, other in kr.grid.sides(hex):
            if survey(kr).ground(Location(other)).sunk:
                sees = Feature.GULLY in kr.features(hex, other)  # B19.2
            else:
                sees = level(Location(other)) > level(Location(hex))  # A6.3
            assert says(kr, str(hex), str(other)) == ("clear" if sees else "blocked")
    for hex, top in edged:
        behind = top.neighbour(hex.side_towards(top))
        if kr.levels[top] > kr.levels[hex] and behind in kr.grid:
            assert "B11.21" in [each.note.rule for each in los(kr, str(behind), str(hex)).causes]


def test_inherent_terrain_counts_along_a_hexside_and_at_a_vertex():
    assert says(small_map("terrain: {debris: D2-3}"), "C3", "E3") == "clear, +1"
    assert says(small_map("terrain: {crag: D4}"), "C3", "D7") == "clear, +1"
    assert says(small_map("terrain: {stone_rubble: C6}"), "C3", "D7") == "blocked"


def test_a_grazed_wood_is_a_close_call_and_a_crossed_one_is_not():
    board = small_map("terrain: {woods: D3}")
    assert says(board, "C3", "E3") == "close call, likely clear"
    assert [str(each.hex) for each in los(board, "C3", "E3").causes] == ["D3"]
    assert says(board, "D1", "D6") == "blocked"


def test_unsure_brush_gives_a_range_and_may_straddle_six():
    assert says(small_map("terrain: {brush: D3}"), "C3", "E3") == "clear, +0 to +1"
    row = small_map("terrain: {debris: B3 C3 D3 E3 F3, brush: H3}", columns="A-K")
    assert (says(row, "A3", "G3"), says(row, "A3", "I3")) == ("clear, +5", "close call, likely clear")
    assert says(small_map("terrain: {debris: C2-7}"), "C1", "C8") == "blocked"


@pytest.mark.parametrize(
    ("walls", "to", "verdict"),
    [
        ("B2/B3", "E3", "clear"),  # lengthwise, touching the viewer's hex
        ("B2/B3 B2/C3", "E3", "clear"),
        ("B2/B3 B2/C3 B3/C3", "E3", "blocked"),  # three at its far vertex
        ("B2/C3", "E3", "blocked"),  # a bare hexspine, then a wall at its vertex
        ("D2/D3", "G3", "blocked"),  # lengthwise, touching neither
        ("B2/C3 B3/C3 A3/B2", "C3", "clear"),  # the end hexes' own
    ],
)
def test_walls_along_a_hexspine(walls, to, verdict):
    assert says(small_map(f"hexsides: {{wall: {walls}}}", columns="A-G"), "A3", to) == verdict


def test_orchards_block_from_above_and_huts_never_do():
    hill = "levels: {1: A1-2 B1-2 C1-2 D1-2}\nterrain: {%s: C4}"
    assert says(small_map(hill % "palm"), "C2", "C7") == "blocked"
    assert los(small_map(hill % "hut"), "C2", "C7").hindrance.likely == 1


def test_piers(gt):
    assert says(gt, "M10", "O9") == "blocked"  # water to water, through the causeway
    assert says(gt, "Q12", "Q15") == "clear, +1"  # through a wooden pier
    assert (says(gt, "N8", "N12"), says(gt, "N10", "Q10")) == ("clear", "clear")
    assert says(gt, "L4", "L4:under") == "blocked"


def test_a_slight_beach_makes_no_crest_line():
    shore = "terrain: {shallow_ocean: A1-2 B1-2 C1-2 D1-2 E1-2, %s: B3 C3 D3}"
    assert (says(small_map(shore % "beach"), "C1", "C6"), tem(small_map(shore % "beach"), "C1", "C6")) == (
        "clear",
        [],
    )
    assert (says(small_map(shore % "open"), "C1", "C6"), tem(small_map(shore % "open"), "C1", "C3")) == (
        "blocked",
        [(1, "B10.31")],
    )


def test_tem():
    board = small_map("levels: {2: C1}\nterrain: {woods: C5}\nhexsides: {wall: C4/C5 C1/C2, hedge: C7/C8}")
    assert tem(board, "C3", "C5") == [(2, "B9.3"), (1, "B13.3")]
    assert tem(board, "C7", "C5") == [(1, "B13.3")]
    assert tem(board, "C6", "C8") == [(1, "B9.3")]
    assert tem(board, "D1", "C1") == [(1, "B10.31")]
    assert tem(board, "C1", "C2") == []  # A Hillside wall is no help from below.


def test_tem_in_the_gorge_and_on_a_pier(gt):
    board = small_map("terrain: {gully: C4-5, woods: C5}\nhexsides: {gully: C4/C5}")
    assert (tem(board, "C4", "C5"), tem(board, "D4", "C5")) == ([], [(1, "B13.3")])
    assert tem(board, "E3", "C4:crest") == [(2, "B20.92")]
    assert tem(board, "D3", "C4:crest") == []  # Adjacent, it sees the floor.
    assert (tem(gt, "O10", "N10"), tem(gt, "Q10", "N10")) == ([(1, "G13.72")], [])


def test_the_bridge(kr):
    assert (says(kr, "GG7", "GG9"), tem(kr, "GG7", "GG8")) == ("clear, +0 to +1", [])
    assert tem(kr, "HH7", "GG8") == [(1, "B6.31")]
    assert says(kr, "HH8", "GG8:under") == "clear"


def test_the_side_view_marks_blind_hexes():
    board = small_map("levels: {2: B1 C1 D1}\nterrain: {woods: C7}", rows="1-12")
    for ends in (("C1", "C11"), ("C11", "C1")):
        view = side_view(sight(board), los(board, *ends))
        assert sorted(str(each.hex) for each in view.stretches if each.blind) == ["C8", "C9"]  # A6.41
        assert str(view.stretches[0].hex) == ends[0]


def test_a_view_can_take_gorge_hexes_at_their_crest(kr):
    def seen(place):
        return {
            str(each.to)
            for each in sight(kr).view(location_named(kr, "X4"), place)
            if each.verdict == "clear"
        }

    assert ("Z4" in seen(Place.USUAL), "Z4:crest" in seen(Place.CREST)) == (False, True)


def test_a_line_through_the_middle_of_a_building_is_blocked(gt):
    assert says(gt, "J20", "L21") == "blocked"  # across 3139, on the hilltop


def test_palms_on_a_slight_beach_rise_with_it(gt):
    """G13.21 puts all at level 0, so O19's palms hinder as they would inland."""
    assert says(gt, "P18", "N19") == "clear, +1"
    inland = small_map("levels: {1: C6}\nterrain: {palm: C3}")
    shore = small_map("levels: {1: C6}\nterrain: {shallow_ocean: C1-2, beach: C3, palm: C3}")
    assert says(shore, "C1", "C6") == says(inland, "C1", "C6") == "blocked"
