import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.hexgrid import facing_name, hex_list


def names(hexes):
    return " ".join(map(str, hexes))


def test_neighbours_run_clockwise_from_north(kr):
    assert names(kr.grid.hex("H9").neighbours()) == "H8 I9 I10 H10 G10 G9"
    assert names(kr.grid.hex("Z9").neighbours()) == "Z8 AA9 AA10 Z10 Y10 Y9"
    assert names(kr.grid.hex("G10").neighbours()) == "G9 H9 H10 G11 F10 F9"


def test_range_is_the_number_of_steps(kr):
    start = kr.grid.hex("R11")
    ring, seen = {start}, {start}
    for steps in range(1, 8):
        ring = {other for hex in ring for other in hex.neighbours()} - seen
        seen |= ring
        assert {start.range_to(hex) for hex in ring} == {steps}


@pytest.mark.parametrize(
    ("number", "name"), [("3139", "K21"), ("1148", "L4"), ("4001", "M13"), ("2022", "N8")]
)
def test_gt_numbers(gt, number, name):
    assert str(gt.grid.hex(number)) == name
    assert gt.grid.number(gt.grid.hex(name.lower())) == number


def test_the_seam_shows_its_southern_number_and_accepts_both(gt):
    assert gt.grid.hex("1013") == gt.grid.hex("3001") == gt.grid.hex("A13")
    assert gt.grid.hex("1039") == gt.grid.hex("C13")
    assert gt.grid.number(gt.grid.hex("A13")) == "3001"
    assert len({gt.grid.number(hex) for hex in gt.grid}) == 612


@pytest.mark.parametrize("typed", ["E10, F10-12", "e10 f10–12", "F10 - F12;E10", "F12,F11,F10,E10,"])
def test_hex_lists_as_people_type_them(kr, typed):
    assert hex_list(kr.grid.hexes(typed)) == "E10, F10-12"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("E1O", "Did you mean E10"),
        ("015", "Did you mean O15"),
        ("9H", "Did you mean H9"),
        ("H23", "column H has rows 0 to 22"),
        ("LL5", "columns run from A to KK"),
        ("", "is not a hex"),
    ],
)
def test_a_mistyped_hex_says_why(kr, typed, message):
    with pytest.raises(BadInput, match=message):
        kr.grid.hex(typed)


def test_a_facing_is_the_two_hexes_in_front(kr):
    x4 = kr.grid.hex("X4")
    assert facing_name(x4, kr.grid.facing(x4, "w5/x5")) == "X5/W5"
    with pytest.raises(BadInput, match="not a facing in X4"):
        kr.grid.facing(x4, "X3/X5")


def test_an_area_is_the_same_from_either_pair_of_corners(kr):
    assert hex_list(kr.grid.area("E8:G10")) == hex_list(kr.grid.area("g8:e10")) == "E8-10, F8-9, G8-10"
