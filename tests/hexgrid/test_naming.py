import pytest

from kakazu_gt.files.maps import load_map
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.hexgrid.naming import Naming

GT = load_map("GT").grid
PHRASES = "M4 Sherman", "M4(105)", "POA-CWS-H1 flame tank", "Beach K21"
NUMBERS, LETTERS = Naming(GT, True, PHRASES), Naming(GT, False, PHRASES)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("K21 to K22, 2 MF.", "3139 to 3140, 2 MF."),
        ("It is in K21.", "It is in 3139."),
        ("K21 (3139): beach", "3139: beach"),
        ("cave K21/K22 no. 2", "cave 3139/3140 no. 2"),
        ("facing X3/Y4", "facing 2147/EDGE"),
        ("K21:under, A1:K21", "3139:under, 1001:3139"),
        ("A1-3, A11-14", "1001-1003, 1011-1012, 3001-3002"),
        ("M4 Sherman A: M4 to M3 (D8.3)", "M4 Sherman A: 2004 to 2003 (D8.3)"),
        ("Nothing moves in A3 (A3)", "Nothing moves in 1003 (A3)"),
        ("squad “K21 boys” (K21)", "squad “K21 boys” (3139)"),
        ("The Americans' K21 isn't K22's", "The Americans' 3139 isn't 3140's"),
    ],
)
def test_hexes_are_shown_by_number(written, shown):
    assert NUMBERS.respelt(written) == shown


@pytest.mark.parametrize("naming", [NUMBERS, LETTERS])
@pytest.mark.parametrize(
    "text",
    [
        "(A7) B10.2 (G11) D8.3 (G1.14, E6) Rule E6 has it so",
        "M4(105), POA-CWS-H1 flame tank, Beach K21",
        "'K21 3139' is not a hex. Press F8, or Shift+F1.",
        "Hex Z99 is off the map; K21.yaml; 1942; seed 3139",
    ],
)
def test_what_only_looks_like_a_hex_is_left(naming, text):
    assert naming.respelt(text) == text


def test_hexes_are_shown_by_letter():
    assert LETTERS.respelt("K21 (3139), 3140, A1-3, K21/K22") == "K21, K22, A1-3, K21/K22"


def test_a_map_with_no_numbers_keeps_its_letters():
    assert Naming(load_map("KR").grid, True).respelt("H9 to H10") == "H9 to H10"


@pytest.mark.parametrize("naming", [NUMBERS, LETTERS])
def test_a_list_that_is_shown_can_be_typed_back(naming):
    assert GT.hexes(naming.respelt(hex_list(GT))) == sorted(GT)
