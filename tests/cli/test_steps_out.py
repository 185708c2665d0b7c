"""`hex --unit` beside each kind of counter and Location."""

import pytest

from kakazu_gt import describe
from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.equipment import FORTIFICATIONS, Kind, MarkerType

# A Location to ask about, and the hex beside it where the counters are.
SPOTS = [
    ("KR", "H8", "H9"),
    ("KR", "H4", "H5"),
    ("KR", "H5:crest", "H6"),
    ("KR", "GG8:under", "GG7"),
    ("KR", "GG7", "GG8"),
    ("KR", "G9", "G10"),
    ("GT", "O9", "O8"),
    ("GT", "M7", "L7"),
]
UNITS = ["squad", "leader", "m4", "truck", "lvt4"]
MARKERS = {
    type.kind: id
    for id, type in counter_types().items()
    if isinstance(type, MarkerType) and type.kind in {*FORTIFICATIONS, Kind.SMOKE}
}


@pytest.fixture
def game(tmp_path):
    def game(map, *markers):
        lines = [f"  - {{side: japanese, type: {type}, hex: {hex}}}" for type, hex in markers]
        path = tmp_path / "game.yaml"
        path.write_text(
            "\n".join(["format: 1", f"map: {map}", "player: japanese", "turn: 1", "markers:", *lines])
        )
        return path

    return game


def test_the_step_into_a_hex_with_wire_is_onto_the_wire(run, game):
    path = game("KR", ("wire", "H9"))
    assert "To H9 on the wire: 2 MF" in run(f"hex {path} H8 --unit squad")
    (side,) = (each for each in describe(path, "H8", unit="squad")["sides"] if each["to"] == "H9")
    assert (side["step"]["legal"], side["step"]["cost"]) == (True, 2)


@pytest.mark.parametrize("marker", MARKERS.values())
@pytest.mark.parametrize("with_wire", [False, True])
def test_every_side_has_a_step_whatever_lies_beyond(run, game, marker, with_wire):
    for map, origin, to in SPOTS:
        here = origin.partition(":")[0]
        wire = [("wire", to)] if with_wire else []
        path = game(map, (marker, to), (marker, here), *wire)
        for unit in UNITS:
            sides = describe(path, origin, unit=unit)["sides"]
            assert len(sides) == 6
            assert all(each["step"]["legal"] or each["step"]["reason"] for each in sides)
            assert run(f"hex {path} {origin} --unit {unit}").count("\n  To ") >= 6
