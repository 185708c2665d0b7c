"""Close Combat with a vehicle present, and Street Fighting (A11.31, A11.5-.8, G1.4231, KR 7)."""

from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest

from kakazu_gt.files.position_writing import game_text
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.close.close_combat import Attack, CloseCombat
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.rules.combat.close.contact import holders_of
from tests.play.combat.test_close_combat import (
    FOE,
    MELEE,
    RIFLES,
    WOODS,
    ambush_drms,
    attacks,
    by_default,
    fought,
    held,
    met,
    refused,
)
from tests.support import act, at, lines, moved, reread, skipped, small_map, throws

TANK = "am m4a3-75w C3 buttoned_up: true"  # Its CMG has 4 FP, and so has its AAMG.
LEADER = "ja japanese-leader-9-1 C3"
TOGETHER = (Attack(("1", "2"), ("0",)),)


def street(terrain, rules="KR"):
    return small_map(f"terrain: {{{terrain}}}\nhexsides: {{road: C2/C3 C3/C4}}", rules)


def assaults(game):
    found = (each.facts for each in game.log if each.kind == "vehicle_assaulted")
    return [(each["needs"], each["drm"], each["result"]) for each in found]


def types(game):
    return [each.type.id for each in game.counters]


def advanced(units, board, ids=(1,)):
    game = moved(met(units, board=board, player="japanese", phase="advance"), "C3", ids=ids)
    return skipped(game, Phase.CLOSE_COMBAT)


@pytest.mark.parametrize(
    ("dice", "result", "left"),
    [(43, "immobilized", "m4a3-75w"), (42, "destroyed", "wreck"), (21, "burning", "burning-wreck")],
)
def test_squad_and_leader_against_tank(dice, result, left):  # A11.622's example
    game = by_default(fought(met(f"{TANK}; {FOE}; {LEADER}"), dice, attacks=TOGETHER))
    assert assaults(game) == [(6, -1, result)]
    assert left in types(game) and "us-vehicle-crew" not in types(game)
    assert len(attacks(game)) == (result == "immobilized")  # A wreck does not strike back.


@pytest.mark.parametrize(
    ("rules", "tank", "assault"),
    [("KR", "m4a3-75w", (5, -3, "destroyed")), ("GT", "m3-light", (5, 0, "none"))],
)
def test_tank_hunter_with_mine(rules, tank, assault):  # G1.4231, G1.425
    game = fought(
        met(f"am {tank} C3 buttoned_up: true; ja japanese-th-hero C3", board=small_map("", rules)), 3, 43
    )
    assert assaults(game) == [assault]
    assert "1" not in game.by_id and game.card.american_cvp == 0


def test_a_tank_hunter_goes_for_the_tank_and_not_its_escort():  # G1.423
    game = fought(met(f"{TANK}; {RIFLES}; {FOE}; ja japanese-th-hero C3"))
    his = [each.text for each in game.pending.choices if game.by_id["3"].letter in each.text.split(" on ")[0]]
    assert his and all("M4A3" in each for each in his)
    assert "pass" not in [each.id for each in game.pending.choices]


def test_a_mine_fails_on_a_12():  # C13.74
    assert assaults(fought(met(f"{TANK}; ja japanese-th-hero C3"), 1, 66)) == [(5, 0, "none")]


@pytest.mark.parametrize(
    ("unit", "value"),
    [
        ("japanese-crew C3", 4),
        ("japanese-1st-hs C3", 3),
        ("japanese-leader-9-1 C3", 2),
        ("japanese-conscript-squad C3", 4),
        ("japanese-1st-squad C3 pinned: true", 4),
    ],
)
def test_cc_values(unit, value):  # A11.5
    assert assaults(fought(met(f"{TANK}; ja {unit}"), 65, 65)) == [(value, 0, "none")]


@pytest.mark.parametrize(
    ("vehicle", "drm"),
    [
        ("am m4a3-75w C3", -1),
        (f"{TANK}, in_motion: true", 2),
        (f"{TANK}, immobilized: true", -1),
        (f"{TANK}, shocked: true", -2),  # It is Immobile, and its MG are not manned.
        ("am m7 C3", -2),
        ("am m7 C3 buttoned_up: true", -3),  # Its only MG is an AAMG.
        ("am truck C3 in_motion: true", -2),  # It is unarmored, and has no MG.
        (f"{TANK}; {RIFLES}; am army-1st-hs C3; {RIFLES} pinned: true", 3),
    ],
)
def test_drm_against_a_vehicle(vehicle, drm):  # A11.51, A11.61
    game = met(f"{FOE}; {vehicle}")
    assert assaults(fought(game, 65, attacks=(Attack(("0",), ("1",)),)))[0][1] == drm


@pytest.mark.parametrize(("die", "left"), [(1, "burning-wreck"), (2, "wreck"), (4, "m4a3-75w")])
def test_an_unlikely_kill(die, left):  # A11.501
    game = fought(met(f"{TANK}, in_motion: true; {LEADER}"), 11, die)
    assert assaults(game) == [(2, 2, "none")] and left in types(game)


def test_the_crew_hits_back_on_a_12_and_then_fires_at_what_is_left():  # A11.621, and A11's long example
    game = fought(met(f"{TANK}; {FOE} pinned: true"), 66, 65)
    assert types(game)[1] == "japanese-1st-hs"
    assert attacks(game) == [("american", "2-1", 7, 0, "none")]


@pytest.mark.parametrize(
    ("tank", "odds"), [(TANK, "1-2"), ("am m4a3-75w C3", "3-2"), ("am m4a3-75w C3 in_motion: true", "1-2")]
)
def test_a_vehicle_attacks_the_cc_value_with_all_but_its_bow_mg(tank, odds):  # A11.62
    assert attacks(fought(met(f"{tank}; {FOE}"), 65, 65))[0][1] == odds


def test_the_sides_take_turns_and_the_fallen_lose_their_attacks():  # A11.31
    game = fought(met(f"{TANK}; {FOE}; {FOE}"))
    assert game.pending.side is Side.JAPANESE
    game = act(game, Answer("attack1", dice=throws(65)))
    on_the_other = next(
        each.id for each in game.pending.choices if f"on {game.by_id['2'].letter}:" in each.text
    )
    game = act(game, Answer(on_the_other, dice=throws(21)))
    assert (len(assaults(game)), held(game), game.pending) == (1, ["1"], None)


def test_escorts_that_fall_first_no_longer_count():  # A11.5, G1.64
    orders = (Attack(("2",), ("1",)), Attack(("3",), ("0",)))
    game = met(f"{TANK}; {RIFLES}; {FOE}; {FOE}", player="japanese")
    game = fought(game, 33, 65, attacks=orders, withhold=("0",))
    assert attacks(game) == [("japanese", "1-1", 7, -1, "eliminated")]
    assert assaults(game) == [(5, 0, "none")]


def test_an_ambusher_makes_all_his_attacks_first():  # A11.34, A11.4
    game = by_default(fought(met(f"{TANK}; {FOE}; {FOE}", board=WOODS, player="japanese"), 3, 3))
    assert ambush_drms(game) == [-1, 3]
    game = fought(met(f"{TANK}; {FOE}; {FOE}", board=WOODS, player="japanese"), 3, 3)
    game = act(act(game, Answer("stay")), Answer("attack1", dice=throws(65, 65)))
    assert (assaults(game), attacks(game)) == ([(5, -1, "none")] * 2, [])


def test_only_a_stopped_vehicle_holds_infantry_and_it_is_not_held_itself():  # A11.7
    assert held(fought(met(f"{TANK}, in_motion: true; {FOE}"), 65, 65)) == []
    assert held(fought(met(f"{TANK}; {FOE}"), 65, 65)) == ["1"]
    game = met(f"{TANK}; {FOE} {MELEE}", phase="movement")
    assert held(by_default(moved(game, "C6"))) == []


def test_infantry_withdraws_from_a_vehicle():  # A11.2
    game = met(f"{TANK}; {FOE} {MELEE}")
    game = fought(game, 65, withdraw=("1",), to=at(game, "C4"))
    assert (attacks(game)[0][3], assaults(game), str(game.by_id["1"].location)) == (-2, [], "C4")


@pytest.mark.parametrize(
    ("board", "drm"),
    [
        (street("wooden_building: B2 D3"), -1),
        (street("wooden_rubble: B2, stone_rubble: D3"), -1),  # KR 7
        (street("wooden_rubble: B2, stone_rubble: D3", "GT"), 0),
        (street("wooden_building: B2 B3"), 0),
        (street("wooden_building: B3 D3"), 0),  # It does not come from either.
    ],
)
def test_street_fighting_needs_a_building_on_each_side(board, drm):  # A11.8
    game = fought(advanced(f"{TANK}; ja japanese-1st-squad B2", board), 65, 65)
    assert (assaults(game)[0][1], attacks(game)[0][3], bool(game.pending)) == (drm, -drm, bool(drm))


def test_street_fighters_return_or_stay():  # A11.8
    game = fought(advanced(f"{TANK}; ja japanese-1st-squad B2", street("wooden_building: B2 D3")), 65, 65)
    back, stayed = by_default(game), act(game, Answer("stay"))
    assert (str(back.by_id["1"].location), held(back), held(stayed)) == ("B2", [], ["1"])


def test_a_vehicle_in_bypass_is_open_to_street_fighting():  # A11.8
    game = met(f"{TANK}; {FOE}", board=WOODS)
    game = game.changed(replace(game.by_id["0"], bypassing=1))
    assert assaults(fought(game, 65, 65)) == [(5, -1, "none")]


def paatc(units, *dice):
    game = met(f"ja armored-car C3; {units}", phase="advance")
    ids = tuple(each.id for each in game.counters[1:])
    game = act(game, Move(ids, at(game, "C3"), dice=throws(*dice)))
    return game, [(str(each.hex), each.has(Status.PINNED)) for each in game.counters[1:]]


def test_a_paatc_pins_those_who_fail_it():  # A11.6
    squad, leader = "am army-1st-squad C2", "am us-leader-8-1 C2"  # The squad's morale is 6.
    assert paatc(f"{squad}; {squad}; {leader}", 43, 44)[1] == [("C3", False), ("C2", True), ("C3", False)]
    assert paatc("am army-green-squad C2", 42)[1] == [("C2", True)]
    assert paatc(f"{squad} fanatic: true")[1] == [("C3", False)]
    game, places = paatc(f"{squad}; {leader}", 65)
    assert places == [("C2", True), ("C2", False)] and not game.by_id["2"].progress.done


def test_what_is_refused():
    game = met(f"{TANK}; {FOE}; {FOE}; {RIFLES}")
    assert refused(game, attacks=TOGETHER) == "A11.5"
    assert refused(met(f"{TANK}; {FOE}; {FOE}"), attacks=(Attack(("1", "2")),)) == "A11.5"
    assert refused(game, attacks=(Attack(("1",), ("0", "3")),)) == "A11.5"
    assert refused(game, attacks=(Attack(("0", "3"), ("1",)),)) == "A11.62"
    assert refused(met(f"{TANK}; ja japanese-1st-squad C3:pillbox", "ja pillbox C3 hidden: false")) == "A11.1"


def test_an_unarmed_vehicle_with_no_escort_is_captured():  # A11.52
    game = fought(met(f"am truck C3; {FOE}"))
    assert (game.by_id["0"].side, assaults(game), held(game)) == (Side.JAPANESE, [], [])


def test_what_is_not_recorded_is_named():
    said = lines(fought(met(f"am lvt4 C3; {FOE}"), 65))
    assert any("MG are not recorded" in each and "A11.62" in each for each in said)


def test_the_end_of_the_phase_fights_it_with_nothing_asked():
    game = act(met(f"{TANK}; {FOE}; {LEADER}"), NextPhase(dice=throws(42)))
    assert (assaults(game), game.phase) == ([(6, -1, "destroyed")], Phase.RALLY)


def test_the_odds_shown_match_a_count_of_the_dice():
    game = met(f"{TANK}, in_motion: true; ja japanese-crew C3")
    shown = CloseCombat(at(game, "C3")).explained(seen_by(game, None)).sums[0].odds
    rolls = list(product(range(1, 7), repeat=3))  # Only an Original 2 makes the CC Value of 4.
    killed, stopped = (
        sum(one + other == 2 and third in dice for one, other, third in rolls)
        for dice in ((1, 2), (3, 4, 5, 6))
    )
    assert [chance * 216 for _, chance in shown] == pytest.approx([killed, stopped, 216 - killed - stopped])


@pytest.mark.parametrize("seed", range(6))
def test_any_such_combat_can_be_saved_as_it_waits(seed):
    random = Random(seed)
    units = (
        "am m4 K21; am army-1st-squad K21; ja japanese-1st-squad K21 concealed: true; ja japanese-1st-hs K21"
    )
    game = met(f"{units}; ja japanese-th-hero K21", board=None, player=random.choice(list(Side)))
    game = act(replace(game, real_dice=True), CloseCombat(at(game, "K21")), random.choice(list(Side)))
    while game.pending:
        loaded = reread(game_text(game, Path()))
        assert (loaded.agenda, loaded.counters) == (game.agenda, game.counters)
        dice = "".join(random.choices("11345666", k=game.pending.dice))
        game = act(game, Answer(dice or random.choice(game.pending.choices).id))
    assert held(game) == [each.id for each in game.counters if holders_of(game, each)]
