"""Hits on vehicles, from the To Hit DR to the wreck (C7)."""

import re
from dataclasses import replace

import pytest

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.decisions import Answer
from tests.play.combat.test_hazards_saved import waits
from tests.support import act, at, game_of, small_map, throws

FLAT = small_map(columns="A-G", rows="1-12")
SIDE_ON = "am m4 C2 facing: D1/D2"


def scene(target=SIDE_ON, gun="japanese-47-at", hex="C10", board=FLAT):
    row = int(hex[1:]) - 1
    units = f"{target}; ja japanese-crew {hex}; ja {gun} {hex} facing: C{row}/D{row}"
    return game_of(units, board=board, turn="turn: 1\nphase: defensive_fire")


def shot(game, *dice, shell=Shell.AP, target_type=TargetType.VEHICLE, **more):
    gun = next(each for each in game.counters if each.side is Side.JAPANESE and not each.is_infantry)
    action = Shoot(
        (gun.id,), at(game, "C2"), shell=shell, target_type=target_type, dice=throws(*dice), **more
    )
    return act(game, action, Side.JAPANESE)


def told(game, kind):
    return [each.facts for each in game.log if each.kind == kind]


def struck(game):
    """Each To Kill roll gives the spot that was hit, and its Final TK#."""
    rolls = [each for each in game.log if each.kind == "to_kill"]
    return [(re.search(r"on its (\w+ \w+)", each.text)[1], each.facts["needs"]) for each in rolls]


def tank(game):
    return next(each for each in game.counters if each.is_vehicle)


def left(game):
    return [each.type.id for each in game.counters if each.side is not Side.JAPANESE]


def test_an_at_gun_destroys_a_sherman_through_its_side_hull():
    game = shot(scene(), 53, 24, 66)
    assert [(each["needs"], each["drm"]) for each in told(game, "to_hit")] == [(9, -1)]
    assert struck(game) == [("side hull", 7)]
    assert left(game) == ["wreck"]


def test_an_at_gun_shocks_a_sherman_through_its_side_turret():
    game = shot(scene(), 35, 23)
    assert struck(game) == [("side turret", 5)]
    assert tank(game).has(Status.SHOCKED)
    assert told(game, "keeps_rof")


@pytest.mark.parametrize(
    ("facing", "spot", "number"),
    [("C3/D2", "front hull", 3), ("D1/D2", "side hull", 7), ("C1/D1", "rear hull", 8)],
)
def test_target_facing(facing, spot, number):  # D3.2, C7.21
    assert struck(shot(scene(f"am m4 C2 facing: {facing}"), 53, 66)) == [(spot, number)]


def test_a_turret_has_its_own_facing():  # C3.9
    game = scene()
    game = game.changed(tank(game).with_gunnery(turret=1))
    assert struck(shot(game, 35, 66)) == [("front turret", 3)]
    assert struck(shot(game, 53, 66)) == [("side hull", 7)]


@pytest.mark.parametrize(("model", "remains"), [("m4", "burning-wreck"), ("m4a3-75w", "wreck")])
def test_a_red_survival_number_burns_one_sooner(model, remains):  # D5.7: a 4 against 7
    dice = (53, 13) if remains == "burning-wreck" else (53, 13, 66)
    assert left(shot(scene(f"am {model} C2 facing: D1/D2"), *dice)) == [remains]


def test_a_hull_hit_on_the_number_immobilizes_and_the_crew_checks():  # C7.5
    assert tank(shot(scene(), 53, 34, 33)).has(Status.IMMOBILIZED)
    assert left(shot(scene(), 53, 34, 55)) == ["m4", "us-vehicle-crew"]


@pytest.mark.parametrize(("check", "shocked"), [(44, False), (45, True)])
def test_one_over_is_a_possible_shock(check, shocked):  # C7.41
    assert tank(shot(scene(), 53, 35, check)).has(Status.SHOCKED) is shocked


def test_he_one_over_needs_no_check():  # C7.41: 7 − 4 is 3
    game = shot(scene(gun="japanese-75-inf"), 53, 13, 33, 33, shell=Shell.HE)
    assert struck(game) == [("side hull", 3)] and tank(game).has(Status.IMMOBILIZED)


def test_a_critical_hit_doubles_the_basic_number_but_a_12_is_still_a_dud():  # C7.23, C7.35
    game = shot(scene(), 11, 66)
    assert struck(game) == [("side hull", 18)] and told(game, "to_kill")[0]["result"] == "a Dud"
    assert not tank(game).status


def test_each_barrel_rolls_and_the_best_is_kept():  # 7 − 4 is 3
    game = shot(scene(gun="japanese-25-aa-triple"), 44, 65, 11, 43)
    assert told(game, "to_kill")[0]["dice"] == 11 and left(game) == ["burning-wreck"]


def test_the_first_roll_of_a_multiple_hit_places_the_second():  # C3.8: 9 − 6 is 3
    game = shot(scene(gun="japanese-37-at"), 44, 46, 21)
    assert struck(game) == [("side turret", 3)] and tank(game).has(Status.SHOCKED)


def test_an_exposed_crew_is_attacked_with_the_same_roll():  # D.8A: 5 + 2 on the 12 column
    game = scene("am m4 C2 facing: C3/D2", "japanese-75-inf")
    after = shot(game, 53, 23, 44, shell=Shell.HE)
    assert told(after, "collateral")[0]["result"] == "1MC" and tank(after).has(Status.STUNNED)
    closed = game.changed(tank(game).marked(Status.BUTTONED_UP))
    assert not told(shot(closed, 53, 23, shell=Shell.HE), "collateral")


def test_a_stranded_crew_checks_if_a_5_would_have_killed_it():  # D5.5
    game = scene()
    game = game.changed(tank(game).marked(Status.IMMOBILIZED))
    assert tank(shot(game, 53, 55, 55)).has(Status.ABANDONED)
    thick = scene("am m4 C2 facing: C3/D2")
    assert not told(shot(thick.changed(tank(thick).marked(Status.IMMOBILIZED)), 53, 55), "crew_check")


def test_a_truck_has_the_unarmored_number():  # C7.311
    game = shot(scene("am truck C2 facing: D1/D2"), 53, 34)
    assert told(game, "to_kill")[0]["needs"] == 8 and left(game) == ["wreck"]


def test_armor_that_is_not_recorded_is_asked_for_or_named():
    game = shot(scene("am m4a1 C2 facing: D1/D2"), 53)
    assert "AF of its side hull" in game.pending.prompt and game.pending.side is Side.AMERICAN
    assert struck(act(game, Answer("4", dice=throws(66)))) == [("side hull", 7)]
    named = act(game, Answer(game.pending.default))
    assert any("TK# of 11 less its armor, is yours to judge" in each.text for each in named.log)
    assert not tank(named).status


@pytest.mark.parametrize(
    ("to_hit", "effect", "status"), [(53, 12, Status.IMMOBILIZED), (35, 13, Status.SHOCKED)]
)
def test_a_mortar_stops_a_tank_on_a_k_or_one_more(to_hit, effect, status):  # C1.55: K/2 is a 3 here
    game = scene(gun="japanese-81-mortar")
    game = game.changed(tank(game).marked(Status.BUTTONED_UP))
    dice = (to_hit, effect, 33) if status is Status.IMMOBILIZED else (to_hit, effect)
    assert tank(shot(game, *dice, shell=Shell.HE, target_type=TargetType.AREA)).has(status)


def test_thin_open_armor_is_easier_to_shell():  # C1.55: 4 − 2 is a KIA
    game = scene("am m7 C2 facing: D1/D2", "japanese-81-mortar")
    assert left(shot(game, 43, 13, 66, shell=Shell.HE, target_type=TargetType.AREA)) == ["wreck"]


def test_air_bursts_get_in_at_an_open_top():  # D5.311: the 8 column's Kill Number is 7
    woods = small_map("terrain: {woods: C2}", columns="A-G", rows="1-12")
    game = scene("am m7 C2 facing: D1/D2", "japanese-81-mortar", board=woods)
    assert left(shot(game, 43, 33, 66, shell=Shell.HE, target_type=TargetType.AREA)) == ["wreck"]


@pytest.mark.parametrize(
    ("gun", "how", "answers", "task"),
    [
        ("japanese-47-at", {}, "4 35 45", "kill_roll"),
        (
            "japanese-81-mortar",
            {"shell": Shell.HE, "target_type": TargetType.AREA},
            "13 thin 33",
            "shell_vehicles",
        ),
    ],
)
def test_a_game_is_saved_while_it_waits_for_armor_or_dice(monkeypatch, gun, how, answers, task):
    monkeypatch.setattr("kakazu_gt.files.position.own_map", lambda name: FLAT)
    game = replace(scene("am m4a1 C2 facing: D1/D2", gun), real_dice=True)
    game = game.changed(tank(game).marked(Status.BUTTONED_UP))
    assert task in waits(shot(game, 43, **how), answers)


def test_a_game_is_saved_while_a_stranded_crew_checks(monkeypatch):
    monkeypatch.setattr("kakazu_gt.files.position.own_map", lambda name: FLAT)
    game = replace(scene(), real_dice=True)
    game = game.changed(tank(game).marked(Status.IMMOBILIZED))
    assert "sitting_target" in waits(shot(game, 53, 55), "33")
