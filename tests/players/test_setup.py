"""The defender's setup is legal, seeded and secret, and is one that a player might have made."""

from collections import Counter as Tally
from dataclasses import replace
from functools import cache

import pytest

from kakazu_gt.board import OCEAN, Terrain
from kakazu_gt.errors import BadInput
from kakazu_gt.files.scenario_files import load_scenario, shipped_scenarios
from kakazu_gt.game.counters import with_weapons
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.forces import size_of
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.scenario import Allowance, Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.typed_forces import read_force
from kakazu_gt.game.view import seen_by
from kakazu_gt.opponent import play_opponent
from kakazu_gt.play.record import Record
from kakazu_gt.rules.caves.complexes import caves_of, complexes_in, occupants
from kakazu_gt.rules.combat.concealment.gain_and_loss import is_concealment_terrain
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire
from kakazu_gt.rules.combat.ordnance.gun_crews import crew_of, holder_of
from kakazu_gt.rules.defence.fire_plan import FirePlan
from kakazu_gt.rules.setup_advice import SHELTER_KINDS
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.solo import solo_game
from tests.support import at, game_of, small_map

KNOB, GAVUTU, SEEDS = "knob-and-saddle", "ashore-on-gavutu", (1, 2, 3)
WORKS = "4 x 4-4-7, 2 x japanese-crew, 9-1, HMG, japanese-37-at, 2 x pillbox, 2 x wire, 2 x mines, at-mines"


@cache
def set_up(id, seed):
    return solo_game(load_scenario(id), seed).game


def with_force(id, words, **allowance):
    """The Japanese have only this force, in their first group's zone."""
    game = load_scenario(id)
    group = Group("Garrison", read_force(words, Side.JAPANESE), game.scenario.japanese.groups[0].setup)
    scenario = game.scenario.with_side(Side.JAPANESE, groups=(group,), allowance=Allowance(**allowance))
    return replace(game, scenario=scenario)


def of_kind(game, *kinds):
    return [each for each in game.counters if each.kind in kinds]


def sees(game, counter, hexes):
    return sum(line_of_fire(game, counter.location, Location(hex)).likely_clear for hex in hexes)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("id", [each.id for each in shipped_scenarios()])
def test_all_that_is_given_is_set_up_within_the_rules(id, seed):
    game = set_up(id, seed)
    own = game.scenario.japanese
    assert problems(game) == []
    real = [each for each in with_weapons(game.counters) if not each.is_dummy]
    assert len(real) == sum(size_of(group.troops) for group in own.groups if group.setup)
    assert len(game.caves) == own.allowance.caves + own.allowance.mortar_caves
    assert len(complexes_in(game)) == len(own.allowance.complexes)
    assert not game.tray_of(Side.JAPANESE)


def test_a_seed_gives_one_setup_and_another_seed_another():
    assert solo_game(load_scenario(KNOB), 1).game == set_up(KNOB, 1)
    assert len({frozenset(cave.location for cave in set_up(KNOB, seed).caves) for seed in SEEDS}) == 3


@pytest.mark.parametrize("id", [KNOB, GAVUTU])
def test_the_american_is_told_nothing_that_depends_on_the_setup(id):
    views = [seen_by(set_up(id, seed), Side.AMERICAN) for seed in SEEDS]
    assert len({tuple(event.text for event in view.log) for view in views}) == 1
    for view in views:
        assert not view.caves
        assert not any(each.is_marker or each.gunnery.bore_sighted for each in with_weapons(view.counters))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("id", [KNOB, GAVUTU])
def test_each_heavy_weapon_has_a_crew_of_its_own_and_is_bore_sighted(id, seed):
    game = set_up(id, seed)
    mg = [each for each in with_weapons(game.counters) if each.type.name in ("HMG", "MMG")]
    heavy = [*mg, *of_kind(game, Kind.GUN)]
    crews = [holder_of(game, each) for each in heavy]
    assert len(mg) == 2 and all(each.is_crew for each in crews)
    assert len({each.id for each in crews}) == len(heavy)
    assert all(each.gunnery.bore_sighted for each in heavy)
    assert all(len(each.load) <= 1 for each in game.counters)


@pytest.mark.parametrize("seed", SEEDS)
def test_on_gavutu_the_best_leader_and_the_hmg_see_the_shore(seed):
    game = set_up(GAVUTU, seed)
    (hmg,) = [each for each in with_weapons(game.counters) if each.type.name == "HMG"]
    best = min((each for each in game.counters if each.is_leader), key=lambda each: each.type.leadership)
    assert best.location == hmg.location
    assert sees(game, hmg, game.board.grid.hexes("O17-21, P16-20, Q16-20")) >= 5


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("id", [KNOB, GAVUTU])
def test_each_complex_has_a_reserve_and_caves_for_it_to_man(id, seed):
    game = set_up(id, seed)
    for complex in complexes_in(game):
        assert any(each.half_squads == 2 for each in occupants(game, complex.location))
        assert sum(not cave.mortar for cave in caves_of(game, complex)) >= 2


@pytest.mark.parametrize("seed", SEEDS)
def test_gavutus_caves_face_the_landing_but_for_one_on_the_reverse_slope(seed):
    eastward = Tally(cave.location.ahead.column > cave.hex.column for cave in set_up(GAVUTU, seed).caves)
    assert eastward == {True: 3, False: 1}


@pytest.mark.parametrize("seed", SEEDS)
def test_pillboxes_are_manned_and_face_the_sea_behind_wire_and_mines(seed):
    game = solo_game(with_force(GAVUTU, WORKS), seed).game
    assert problems(game) == []
    sea = [hex for hex in game.board.hexes_with(*OCEAN, Terrain.BEACH) if hex.column >= 14]
    for pillbox in of_kind(game, Kind.PILLBOX):
        inside = [each for each in occupants(game, Location(pillbox.hex, Place.PILLBOX)) if each.is_unit]
        assert inside
        if is_concealment_terrain(game, Location(pillbox.hex)):  # G1.632
            assert all(each.has(Status.HIDDEN) for each in inside)
        assert pillbox.facing in (0, 1, 2)
    assert [each.strength for each in of_kind(game, Kind.MINES)] == [6, 6]
    assert [each.strength for each in of_kind(game, Kind.AT_MINES)] == [1]
    obstacles = [each.hex for each in of_kind(game, Kind.WIRE, Kind.MINES, Kind.AT_MINES)]
    assert len(set(obstacles) - {each.hex for each in game.counters if each.is_unit}) == 5
    (gun,) = of_kind(game, Kind.GUN)
    assert gun.has(Status.HIDDEN) and crew_of(game, gun).is_crew and sees(game, gun, sea)


def test_a_position_whose_fire_would_cross_anothers_is_preferred():
    game = game_of(board=small_map(columns="A-I"))
    plan = FirePlan(game, {at(game, "E5").hex: 1}, ())
    behind, flank = at(game, "E8"), at(game, "B4")  # Each is three hexes from E5.
    assert plan.worth(behind) == plan.worth(flank) > 0
    plan.add(at(game, "E7"))
    assert plan.worth(flank) > plan.worth(behind)


def test_hip_and_dummies_are_used_up_to_the_allowance():
    game = solo_game(with_force(KNOB, "8 x 4-4-7", hip=2, dummies=4), 1).game
    assert problems(game) == []
    assert sum(each.has(Status.HIDDEN) for each in game.counters) == 3  # G1.631 adds a tenth, rounded up.
    assert Tally(each.is_dummy for each in game.counters if each.has(Status.CONCEALED)) == {True: 2, False: 2}


def test_a_squad_has_the_lmg_and_the_leader_before_a_hs_does():  # A7.35
    game = solo_game(with_force(KNOB, "japanese-1st-hs, 4-4-7, LMG, 9-0"), 1).game
    (squad,) = (each for each in game.counters if each.half_squads == 2)
    assert len(squad.load) == 1
    assert [each.location for each in game.counters if each.is_leader] == [squad.location]


def test_a_gun_hides_its_crew_and_a_leader_does_not_hide_alone():  # A12.34, G1.631
    words = "3 x japanese-crew, 3 x japanese-37-at, 3 x 9-0"
    game = solo_game(with_force(KNOB, words), 1).game
    assert problems(game) == []
    hidden = [each for each in game.counters if each.has(Status.HIDDEN)]
    assert sum(each.is_crew for each in hidden) == 3
    assert sum(each.is_leader for each in hidden) <= 2  # Each makes his crew count, and two crews may.
    assert not any(each.is_secret for each in solo_game(with_force(KNOB, "9-0"), 1).game.counters)


@pytest.mark.parametrize(
    "words", ["9-0, LMG", "japanese-47-at, japanese-37-at, 4-4-7", "4-4-7, 3 x LMG, 6 x 9-0"]
)
def test_an_odd_force_is_still_set_up(words):
    game = solo_game(with_force(KNOB, words, caves=2, mortar_caves=1, complexes=("West",)), 1).game
    assert problems(game) == []
    assert len(list(with_weapons(game.counters))) == size_of(read_force(words, Side.JAPANESE))


def test_a_force_that_cannot_fit_is_refused():
    with pytest.raises(BadInput, match="Garrison does not fit"):
        solo_game(with_force("edge-of-the-village", "40 x pillbox"), 1)


def test_a_group_of_the_second_assault_period_is_set_up_as_that_begins():
    scenario = load_scenario(GAVUTU)
    first = scenario.scenario.japanese.groups
    words = "japanese-crew, MMG, 4-4-7, wire"
    later = Group("Relief", read_force(words, Side.JAPANESE), first[-1].setup, period=2)
    sides = scenario.scenario.with_side(Side.JAPANESE, groups=(*first, later))
    game = solo_game(replace(scenario, scenario=sides), 1).game
    assert not any(each.group == "Relief" for each in game.counters)
    record = Record(replace(game, card=replace(game.card, period=2)))
    play_opponent(record)
    new = [each for each in record.game.counters if each.group == "Relief"]
    assert sorted((each.is_crew, len(each.load)) for each in new) == [(False, 0), (False, 0), (True, 1)]
    assert (problems(record.game), record.game.caves) == ([], game.caves)


def test_the_reasons_for_the_setup_are_logged_for_all_but_the_american():
    log, why = set_up("edge-of-the-village", 1).log, "A Dummy here will pass for a squad."
    assert why in [each.text for each in log]
    assert why not in [each.text for each in log.told_to(Side.AMERICAN)]


@pytest.mark.parametrize("seed", range(1, 9))
def test_no_squad_stands_on_bare_ground_in_sight_of_the_american_setup(seed):
    game = set_up("up-from-the-piers", seed)
    (shore,) = (each.hexes for each in game.zones if each.side is Side.AMERICAN)
    squads = [each for each in game.counters if each.half_squads and each.location.place is Place.USUAL]
    assert not any(sees(game, each, shore) for each in squads if game.board.has(each.hex, Terrain.OPEN))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("id", [KNOB, GAVUTU])
def test_no_weapon_is_bore_sighted_on_its_own_trenches_or_men(id, seed):
    game = set_up(id, seed)
    men = [each for each in game.counters if each.half_squads and not each.location.underground]
    works = [each for each in game.counters if each.kind in SHELTER_KINDS]
    aims = {at.hex for each in with_weapons(game.counters) if (at := each.gunnery.bore_sighted)}
    assert aims and aims.isdisjoint(each.hex for each in (*men, *works))
