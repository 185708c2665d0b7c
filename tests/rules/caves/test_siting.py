import pytest

from kakazu_gt.game.caves import Tunnel
from kakazu_gt.game.location import Location, Mouth, Place
from kakazu_gt.hexgrid import hex_list
from kakazu_gt.rules.cave_sites import bad_site, cave_kind, cave_level, cave_sites, entrance, in_arc
from kakazu_gt.rules.caves.complexes import complexes_in
from kakazu_gt.rules.caves.siting import cannot_dig
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.sight.sight import sight
from tests.support import at, dug, small_map

HILL = small_map(
    "levels: {1: A6-12 B6-12 C6-12 D6-12 E6-12 F6-12 G6-12, 3: F6}\n"
    "terrain: {marsh: A5, woods: E5, gully: B1-2}\n"
    "hexsides: {cliff: F5/F6, gully: B1/B2}",
    columns="A-G",
    rows="1-12",
)


def cave(board, hex, ahead, rise=0):
    hex = board.grid.hex(hex)
    return Location(hex, Place.CAVE, Mouth(hex.side_towards(board.grid.hex(ahead)), rise))


@pytest.mark.parametrize(
    ("site", "kind", "level", "door"),
    [
        (("C6", "C5"), "Hillside", 0, "C5"),
        (("F6", "F5"), "Cliff", 0, "F5"),
        (("F6", "F5", 2), "Upper-Cliff", 2, "F5"),
        (("B2", "B1"), "Depression", -1, "B2"),
    ],
)
def test_level_and_entrance_hex(site, kind, level, door):
    at = cave(HILL, *site)
    assert bad_site(HILL, at.hex, at.mouth) is None
    assert (cave_kind(HILL, at), cave_level(HILL, at), str(entrance(HILL, at))) == (kind, level, door)


@pytest.mark.parametrize(
    ("site", "why"),
    [
        (("C6", "C7"), "not lower"),
        (("A6", "A5"), "marsh"),
        (("A5", "A4"), "in marsh"),
        (("B2", "B3"), "faces along it"),
        (("B3", "B2"), "not lower"),  # A gully's rim is no hill Crest Line.
        (("F6", "F5", 3), "below that cliff's top"),
        (("C6", "C5", 1), "only in a cliff"),
    ],
)
def test_a_refusal_says_why(site, why):
    at = cave(HILL, *site)
    assert why in bad_site(HILL, at.hex, at.mouth).why


def test_the_covered_arc_is_the_wedge_between_two_hexspines():
    at = cave(HILL, "C6", "C5")
    near = [hex for hex in HILL.grid if hex.range_to(at.hex) <= 3 and in_arc(HILL, at, hex.centre)]
    assert hex_list(near) == "B3-4, C3-5, D3-4"


@pytest.mark.parametrize(
    ("site", "to", "sees"),
    [
        (("C6", "C5"), "C1", True),
        (("C6", "C5"), "B5", False),  # beside its mouth
        (("C6", "C5"), "C6", False),  # overhead
        (("C6", "C5"), "C7", False),
        (("E6", "E5"), "E5", True),
        (("E6", "E5"), "E3", False),  # woods in the Entrance Hex
        (("F6", "F5", 2), "F1", True),
        (("B2", "B1"), "B2", True),
    ],
)
def test_what_a_cave_sees(site, to, sees):
    ends = cave(HILL, *site), Location(HILL.grid.hex(to))
    assert [sight(HILL).line(*each).likely_clear for each in (ends, ends[::-1])] == [sees, sees]


def test_a_cave_looks_down_past_its_own_entrance_hex():  # G11.5
    board = small_map("levels: {2: C7-9, 1: B6 C6 D6}")
    assert sight(board).line(cave(board, "C7", "C6"), Location(board.grid.hex("C3"))).likely_clear


def test_a_complex_of_ones_own_covers_nineteen_hexes_and_holds_two_squads_a_cave():
    (complex,) = complexes_in(dug("C6 C5 primary; C6 B5; D6 D5; G6 G5", board=HILL, turn=""))
    assert (len(complex.hexes), complex.capacity) == (18, 6)  # Less the marsh in A5.


def test_a_complex_of_ones_own_stops_at_a_preset(kr):
    (complex,) = complexes_in(dug("H8 H7 primary", turn=""))
    assert kr.grid.hex("H9") in complex.hexes and not any(map(kr.complex_at, complex.hexes))


FOUR = "G10 G9; G10 F9; H10 H9; "


@pytest.mark.parametrize(
    ("caves", "more", "rules"),
    [
        ("G10 G9;" * 3, {}, []),
        ("G10 G9;" * 4, {}, ["KR4"]),
        ("G10 G11", {}, ["G11.1"]),
        ("G10 G9 mortar", {}, ["KR5.1"]),
        ("G10 G9 mortar", {"head": "complexes: West", "units": "ja crew G10:cave"}, []),
        ("G10 G9 mortar", {"head": "complexes: West", "units": "ja squad G10:cave"}, ["KR5.1"]),
        ("G10 G9", {"units": "ja squad G10:cave; ja crew G10:cave; ja squad G10"}, ["G11.4"]),
        ("G10 G9", {"units": "ja gun G10:cave; ja gun G10:cave"}, ["G11.92"]),
        ("G10 G9", {"units": "am squad G10:cave"}, ["G11.7"]),
        ("", {"head": "complexes: Saddle", "units": "ja squad K12:complex;" * 12}, []),
        (
            "",
            {"head": "complexes: Saddle", "units": "ja squad K12:complex;" * 12 + "ja crew N8:complex"},
            ["KR6"],
        ),
        (FOUR + "H8 H7 primary", {}, []),
        ("H8 H7 primary", {}, ["G11.2"]),
        (FOUR + "H10 I10 primary", {}, ["KR6"]),
        (
            "",
            {
                "head": "complexes: West\ntunnels: [{from: 'H9:pillbox', to: 'H11:complex'}]",
                "markers": "ja pillbox H9",
            },
            [],
        ),
        ("", {"head": "complexes: West\ntunnels: [{from: H9, to: 'H11:complex'}]"}, ["B8.6"]),
        ("", {"head": "complexes: West\ntunnels: [{from: H8, to: 'H12:complex'}]"}, ["B8.6"]),
    ],
)
def test_check(caves, more, rules):
    assert [each.rule for each in problems(dug(caves, turn="", **more))] == rules


@pytest.mark.parametrize(
    ("ground", "rule"),
    [
        ("terrain: {woods: C3 C6}", None),
        ("terrain: {woods: C3 C6}\nlevels: {1: C4}", "B8.6"),
        ("terrain: {woods: C3 C6, gully: C4 D4}\nhexsides: {gully: C4/D4}", "B8.6"),
    ],
)
def test_an_ordinary_tunnel_keeps_under_one_level(ground, rule):
    game = dug("", board=small_map(ground), turn="")
    refusal = cannot_dig(game, Tunnel(at(game, "C3"), at(game, "C6")))
    assert (refusal and refusal.rule) == rule


@pytest.mark.parametrize(("gully", "rule"), [("", None), (", gully: C4 D4", "G11.933")])
def test_a_complexs_tunnel_goes_by_a_gullys_floor(gully, rule):
    board = small_map(f"levels: {{1: C5-9}}\nterrain: {{woods: C3{gully}}}")
    game = dug("C6 B6 primary", board=board, turn="")
    refusal = cannot_dig(game, Tunnel(at(game, "C3"), Location(board.grid.hex("C6"), Place.COMPLEX)))
    assert (refusal and refusal.rule) == rule


def test_gt_has_one_cave_to_a_hexside_and_one_complex_to_an_island(gt):
    sites = [at for at in cave_sites(gt) if gt.island_at(at.hex) == "Gavutu"]
    first, *rest = (f"{at.hex} {at.ahead}" for at in sites[:: len(sites) // 8][:8])

    def rules(*caves):
        return {each.rule for each in problems(dug(";".join(caves), board=gt, turn=""))}

    assert rules(first + " primary", *rest) == set()
    assert rules(first, first) == {"G11.1"}
    assert rules(first + " primary", *rest[:-1], rest[-1] + " primary") == {"GT9"}
