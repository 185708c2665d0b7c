"""A setup against its scenario's zones and allowances, a landing's groups, and Dummies."""

import pytest

from kakazu_gt.errors import BadInput
from kakazu_gt.files.games import load_game
from kakazu_gt.files.saving import save_game
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.results.ift_results import TakeResult
from kakazu_gt.play.engine import apply, worked_through
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.play.setup.groups import SetUpGroup
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.reinforcements import filled_trays
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.scenario_gaps import scenario_gaps
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.rules.special.gt import hero_allowance

US, JAPAN = Side.AMERICAN, Side.JAPANESE
KNOB = """map: KR
zones:
  - {kind: play, hexes: "C6:N18"}
  - {kind: setup, side: japanese, name: Knob, hexes: "F10:H14, C6"}
  - {kind: setup, side: japanese, name: Rear, hexes: "J16"}
scenario:
  japanese:
    groups: [{name: Garrison, troops: "3 x 4-4-7, wire", setup: Knob}]
    allowance: {caves: 1, complexes: West, hip: 1, dummies: 1, heroes: 5}
"""
LANDING = """map: GT
zones:
  - {kind: setup, side: japanese, name: Island, hexes: "ISLAND"}
  - {kind: entry, side: american, name: Sea, hexes: "SEA"}
scenario:
  japanese:
    groups: [{name: Guard, troops: "4-4-7, japanese-crew, japanese-37-at, pillbox, trench", setup: Island}]
  american:
    groups: [{name: Wave, troops: "4 x LCV, 10 x marine-rifle-squad, 9-1, 8-0, 4 x MMG", entry: Sea}]
"""


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "game.yaml").write_text(f"format: 2\nfirst_fire: no\n{text}", encoding="utf-8")
        return load_game(tmp_path / "game.yaml")[0]

    return read


def units(*lines):
    return "units:\n" + "".join(f"  - {{side: japanese, {line}}}\n" for line in lines)


def squad(hex, more="name: ''"):
    return f"type: japanese-1st-squad, hex: {hex}, {more}"


LEADER = "type: japanese-leader-9-0, hex: G11, hidden: yes"


@pytest.mark.parametrize(
    ("more", "rule", "words"),
    [
        (units(squad("J16", "group: Garrison")), "A2.9", "Garrison must set up in Knob"),
        (units(squad("K12")), "A2.9", "outside this side's setup zone"),
        (units(squad("R12")), "A2.9", "outside the play area"),
        (units("type: wire, hex: G11", "type: wire, hex: G12"), "A2.9", "2 set up, and 1 allowed"),
        (units("type: trench, hex: G11"), "A2.9", "1 set up, and none allowed"),
        (units(*[squad("G11", "hidden: yes")] * 3), "G1.631", "3 set up, and 2 allowed"),
        (units("type: dummy, hex: G11", squad("G12", "concealed: yes")), "A12.12", "2 set up, and 1 allowed"),
        (units("type: dummy, hex: C6"), "A12.12", "only in Concealment Terrain"),
        (units(LEADER), "G1.631", "only with a hidden squad"),
        (units(LEADER, squad("G11"), squad("G12", "hidden: yes")), "G1.631", "only with a hidden squad"),
        ("complexes: [West, Saddle]\n", "KR6", "Saddle"),
    ],
)
def test_a_breach_of_the_scenario_is_flagged(read, more, rule, words):
    assert [(each.rule, words in each.message) for each in problems(read(KNOB + more))] == [(rule, True)]


@pytest.mark.parametrize(
    "more",
    [
        (LEADER, squad("G11", "hidden: yes")),
        (LEADER.replace("G11", "G11:pillbox"), "type: pillbox, hex: G11"),  # G1.632
        ("type: japanese-th-hero, hex: G11, hidden: yes",),  # G1.422
    ],
)
def test_a_smc_hides_with_a_squad_or_in_a_pillbox_or_as_a_tank_hunter(read, more):
    assert "G1.631" not in {each.rule for each in problems(read(KNOB + units(*more)))}


def test_an_american_leader_hidden_alone_is_told_that_the_scenario_gives_him_no_hip(read):  # A12.3
    game = read(KNOB + "units: [{side: american, type: 9-1, hex: G11, hidden: yes}]\n")
    (found,) = problems(game)
    assert found.rule == "A12.3"
    assert "the scenario's allowance gives none to a lone SMC" in found.message


@pytest.mark.parametrize(("hex", "rules"), [("A1", ["B24.121"]), ("Q13", []), ("J20", [])])  # sea, pier, land
def test_rubble_does_not_lie_in_deep_water(read, hex, rules):
    game = read(f"map: GT\nunits: [{{type: wooden-rubble, hex: {hex}}}]\n")
    assert [each.rule for each in problems(game)] == rules


@pytest.mark.parametrize(
    ("troops", "words"),
    [  # A squad is 10 PP, an American MMG 3, and a LCV holds 39 (D6.1, G12.12).
        ("2 x marine-rifle-squad, 9-1", ["'Wave' enters by sea, so it needs craft for its 20 PP (G12.12)."]),
        ("LCV, 4 x marine-rifle-squad", ["'Wave' enters by sea with 40 PP, and its craft hold 39 (G12.12)."]),
        ("LCV, 3 x marine-rifle-squad, 3 x MMG, 9-1", []),
        (
            "LCV (4 x marine-rifle-squad), LCV",
            ["'Wave' has a load that does not fit. That makes 40 PP, and the LCV holds 39 (G12.12)."],
        ),
    ],
)
def test_a_group_that_enters_by_sea_needs_room_in_its_craft(read, troops, words):
    text = LANDING.replace("4 x LCV, 10 x marine-rifle-squad, 9-1, 8-0, 4 x MMG", troops)
    game = read(text.replace("ISLAND", "J20").replace("SEA", "A1-9"))
    assert [each.message for each in scenario_gaps(game)] == words


@pytest.mark.parametrize(("night", "allowed"), [("no", 2), ("yes", 4)])
def test_the_japanese_hide_a_quarter_of_their_squads_at_night(read, night, allowed):  # G1.631
    hidden = [squad("G11", "hidden: yes")] * 3 + [squad("G12", "hidden: yes")] * 2
    nine = [*hidden, *[squad("H11")] * 3, squad("H12")]
    game = read(f"{KNOB}night: {night}\n{units(*nine)}")
    assert [each.message for each in problems(game)] == [
        f"Hidden Japanese squads: 5 set up, and {allowed} allowed."
    ]


GUN, CREW = "type: japanese-37-at, hex: G12", "type: japanese-crew, hex: G12, hidden: yes"


@pytest.mark.parametrize(
    ("more", "counted"),
    [
        ((GUN, CREW), False),
        ((GUN, CREW, CREW), True),
        ((GUN, f"{CREW}, carries: [japanese-lmg]"), True),
        ((GUN, CREW, "type: japanese-leader-9-0, hex: G12, hidden: yes"), True),
        (("type: pillbox, hex: G12", squad("G12:pillbox", "hidden: yes")), False),  # debris
        (("type: pillbox, hex: C6", squad("C6:pillbox", "hidden: yes")), True),  # Open Ground
    ],
)
def test_only_a_guns_own_crew_and_a_pillbox_in_cover_hide_for_nothing(read, more, counted):  # A12.34, G1.632
    game = read(KNOB + units(*[squad("G11", "hidden: yes")] * 2, *more))
    assert ("G1.631" in {each.rule for each in problems(game)}) == counted


@pytest.mark.parametrize(
    "more", [(GUN, CREW, "type: japanese-crew, hex: G13"), (squad("C7"), squad("C7:offmap"))]
)
def test_the_japanese_tenth_is_of_the_squads_on_the_map_with_a_crew_as_a_half(read, more):  # G1.631
    nine = [squad("G11", "hidden: yes")] * 3 + [squad("H11")] * 3 + [squad("H12")] * 3
    assert "Hidden Japanese squads: 3 set up, and 2 allowed." in [
        each.message for each in problems(read(KNOB + units(*nine, *more)))
    ]


def test_caves_are_counted_against_the_allowance(read):
    caves = "caves: [{hex: G10, facing: N}, {hex: G10, facing: N}, {hex: G10, facing: N, mortar: yes}]\n"
    found = [each.message for each in problems(read(f"{KNOB}complexes: [West]\n{caves}"))]
    assert found == ["Caves: 2 set up, and 1 allowed.", "Mortar Caves: 1 set up, and none allowed."]


def test_the_scenario_gives_the_allowance_of_heroes(read):
    assert hero_allowance(read(KNOB)) == 5


def landing(read, island="L16:P18"):
    return read(LANDING.replace("ISLAND", island).replace("SEA", "A12:A20"))


def test_a_setup_zone_in_the_ocean_breaks_gt8(read):
    assert [each.rule for each in problems(landing(read, "B15"))] == ["GT8"]


def test_a_wave_is_loaded_into_its_craft_and_sees_nothing_until_play_begins(read, tmp_path):
    game = apply(apply(landing(read), SetUpGroup(JAPAN, "Guard")), SetUpGroup(US, "Wave"))
    assert not filled_trays(game)
    assert [each.message for each in problems(game) if "zone" not in each.message] == []
    assert any(each.location.place is Place.PILLBOX and each.half_squads for each in game.counters)
    assert all(each.aboard for each in game.counters if each.side is US and each.is_infantry)
    assert {each.side for each in seen_by(game, US).counters} == {US}
    assert {each.side for each in seen_by(apply(game, NextPhase()), US).counters} == {US, JAPAN}
    save_game(game, tmp_path / "saved.yaml")
    saved = load_game(tmp_path / "saved.yaml")[0]
    assert (saved.counters, saved.trays) == (game.counters, game.trays)


def facing_off(read, player, phase="movement", japanese="type: dummy"):
    american = "  - {side: american, type: army-1st-squad, hex: H9, id: A}\n"
    return read(
        f"map: KR\nturn: 1\nplayer: {player}\nphase: {phase}\n"
        + units(f"{japanese}, hex: H10, id: D")
        + american
    )


def at(game, name):
    return Location(game.board.grid.hex(name))


def test_a_dummy_looks_like_any_concealed_unit(read):
    real = facing_off(read, US, japanese="type: japanese-1st-squad, concealed: yes")
    assert seen_by(facing_off(read, US), US).counters == seen_by(real, US).counters


def test_a_dummy_that_runs_in_sight_is_removed_for_no_vp(read):
    game = facing_off(read, JAPAN)
    game = apply(game, Move(("D",), at(game, "G10")), by=JAPAN)
    assert (set(game.by_id), game.card.american_cvp) == ({"A"}, 0)
    assert any("was a Dummy" in each.text for each in seen_by(game, US).log)


def test_a_dummy_may_creep_through_cover(read):
    game = facing_off(read, JAPAN)
    assert apply(game, Move(("D",), at(game, "H11"), assault=True)).by_id["D"].location == at(game, "H11")


def test_a_unit_walks_through_dummies(read):
    game = facing_off(read, US)
    game = apply(game, Move(("A",), at(game, "H10")), by=US)
    assert [(each.id, each.location) for each in game.counters] == [("A", at(game, "H10"))]


def test_a_dummy_is_gone_before_close_combat(read):
    game = facing_off(read, US, "advance")
    game = apply(apply(game, Move(("A",), at(game, "H10")), by=US), NextPhase())
    assert set(game.by_id) == {"A"}


@pytest.mark.parametrize("result", ["PTC", "NMC", "K/1", "1KIA"])
def test_any_result_in_sight_removes_a_dummy(read, result):
    game = worked_through(facing_off(read, US, "prep_fire").then(TakeResult(("D",), result)))
    assert (set(game.by_id), game.card.american_cvp) == ({"A"}, 0)


def test_a_dummy_cannot_fire(read):
    game = facing_off(read, JAPAN, "prep_fire")
    with pytest.raises(BadInput, match="Dummy"):
        apply(game, Fire(("D",), at(game, "H9")))


@pytest.mark.parametrize(
    ("roll", "stays"), [((1, 1), True), ((3, 3), True), ((3, 4), False), ((6, 6), False)]
)
def test_a_dummy_out_of_sight_checks_against_a_morale_of_seven(read, roll, stays):
    game = read("map: KR\nturn: 1\nphase: prep_fire\n" + units("type: dummy, hex: H10, id: D"))
    game = worked_through(game.with_agenda(dice=(roll,)).then(TakeResult(("D",), "NMC")))
    assert [each.id for each in game.counters] == ["D"] * stays


def test_mines_remove_a_dummy_and_stay_hidden(read):
    counters = (
        units("type: mines, hex: H10, value: 6, id: M")
        + "  - {side: american, type: dummy, hex: H9, id: D}\n"
    )
    game = read(f"map: KR\nturn: 1\nphase: movement\n{counters}")
    game = apply(game, Move(("D",), at(game, "H10")), by=US)
    assert [(each.id, each.is_secret) for each in game.counters] == [("M", True)]


@pytest.mark.parametrize("work", ["wire", "trench"])
@pytest.mark.parametrize(("movers", "stays_hidden"), [(("D",), True), (("D", "A"), False)])
def test_a_dummy_finds_no_fortification_but_a_unit_with_it_does(read, work, movers, stays_hidden):  # A12.16
    counters = units(f"type: {work}, hex: H10, id: W") + (
        "  - {side: american, type: dummy, hex: H9, id: D}\n"
        "  - {side: american, type: army-1st-squad, hex: H9, id: A, concealed: yes}\n"
    )
    game = read(f"map: KR\nturn: 1\nnight: yes\nphase: movement\n{counters}")
    game = apply(game, Move(movers, at(game, "H10")), by=US)
    assert (game.by_id["D"].hex, game.by_id["W"].is_secret) == (at(game, "H10").hex, stays_hidden)


def test_a_rout_keeps_to_the_play_area(read):  # A2.6
    counters = units(squad("C12", "id: R, broken: yes, dm: yes"))
    game = read(
        f"{KNOB}turn: 1\nphase: rout\n{counters}  - {{side: american, type: army-1st-squad, hex: D12}}\n"
    )
    with pytest.raises(Refusal, match="play area"):
        apply(game, Move(("R",), path=(at(game, "B12"),)))
    game = apply(game, NextPhase())
    assert all(each.hex in play_area(game) for each in game.counters)
