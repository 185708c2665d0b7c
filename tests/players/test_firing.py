"""The defender's fire, on a flat map with columns A to E. The Americans come down column C."""

from dataclasses import replace

import pytest

from kakazu_gt.game.sides import Side
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.decisions import Answer
from kakazu_gt.play.engine import apply
from kakazu_gt.players.defender import defender
from kakazu_gt.players.fire_discipline import margin
from kakazu_gt.players.shots import shots
from tests.support import game_of, moved, small_map

FLAT = small_map()
SQUAD, RIFLES = "am army-1st-squad", "ja japanese-1st-squad"  # a 6-6-6 and a 4-4-7
GUNNER = "ja japanese-1st-squad C6 carries: [{id: mg, type: japanese-lmg}]"
GUN = "ja japanese-47-at C8 id: gun, facing: C7/D7, hidden: true; ja japanese-crew C8 hidden: true"
HOLD = Answer("hold")


def final_fire(units, turn=1):
    return game_of(units, board=FLAT, turn=f"turn: {turn}\nphase: defensive_fire")


def paused(units, to):
    game = moved(game_of(units, head="first_fire: true", board=FLAT), to)
    assert game.pending.opening
    return game


def plan(game, temperament=Temperament.STEADY):
    player, view = defender(temperament), seen_by(game, Side.JAPANESE)
    return player.answer(view) if view.pending else player.next_plan(view)


def test_a_long_shot_is_taken_by_a_unit_that_is_seen_but_not_by_a_hidden_one():
    assert plan(final_fire(f"{SQUAD} C1; {RIFLES} C8")).action.verb == "fire"
    assert plan(final_fire(f"{SQUAD} C1; {RIFLES} C8 hidden: true")) is None


def test_a_unit_that_is_seen_fires_without_the_hidden_one_beside_it():
    game = final_fire(f"{SQUAD} C1; {RIFLES} C8 id: seen; {RIFLES} C8 hidden: true")
    assert plan(game).action.counters == ("seen",)


def test_the_fierce_fire_where_the_cautious_stay_hidden():
    game = final_fire(f"{SQUAD} C4; {RIFLES} C8 hidden: true")
    assert plan(game, Temperament.FIERCE)
    assert not plan(game, Temperament.CAUTIOUS)


@pytest.mark.parametrize("temperament", Temperament)
@pytest.mark.parametrize(("hex", "turn"), [("C7", 1), ("C1", 10)], ids=["enemy adjacent", "late in the game"])
def test_nobody_stays_in_hiding_for_ever(temperament, hex, turn):
    game = final_fire(f"{SQUAD} {hex}; {RIFLES} C8 hidden: true", turn)
    assert str(plan(game, temperament).action.at) == hex


def test_every_unit_fires_once_and_the_phase_then_ends():
    game, firers = final_fire(f"am m4 A1; {SQUAD} C1; {SQUAD} D1; {RIFLES} C5 id: a; {RIFLES} E5 id: b"), []
    while (found := plan(game)) and len(firers) < 9:
        firers += found.action.counters
        game = apply(game, replace(found.action, dice=((5, 6),)), Side.JAPANESE)
    assert sorted(firers) == ["a", "b"]


def test_a_mg_that_keeps_its_rof_fires_again():
    game = final_fire(f"{SQUAD} C1; {GUNNER}")
    game = apply(game, replace(plan(game).action, dice=((1, 6),)), Side.JAPANESE)
    assert plan(game).action.counters == ("mg",)


def test_what_lies_under_a_question_mark_or_is_hidden_changes_no_plan():
    one = final_fire(f"am army-1st-hs B4 concealed: true; {SQUAD} D4; {RIFLES} C6 id: a")
    unseen = f"{SQUAD} B4 concealed: true, carries: [ft]; {SQUAD} D4; {RIFLES} C6 id: a"
    other = final_fire(f"{unseen}; {SQUAD} C5 hidden: true")
    assert plan(one) == plan(other) is not None


def test_hidden_men_fire_at_a_squad_that_runs_across_open_ground_in_range():
    game = paused(f"{SQUAD} C3; {RIFLES} C8 hidden: true", "C4")
    assert not apply(game, plan(game).action, Side.JAPANESE).by_id["1"].is_secret


def test_they_let_a_distant_half_squad_pass():
    assert plan(paused(f"am army-1st-hs C1; {RIFLES} C9 hidden: true", "C2")).action == HOLD


def test_subsequent_first_fire_is_used_at_a_good_target():
    assert plan(paused(f"{SQUAD} C3; {RIFLES} C6 first_fire: true", "C4")).action.kind == "subsequent"


def test_first_fire_is_worth_more_if_others_must_follow_into_its_residual_fp():  # A8.2
    def best(follower):
        view = seen_by(paused(f"{SQUAD} C3; {SQUAD} C2 {follower}; {RIFLES} C7", "C4"), Side.JAPANESE)
        return max(margin(view, each, Temperament.STEADY) for each in shots(view))

    assert best("") > best("prep_fire: true") > 0


def test_fpf_is_risked_only_when_it_pays():
    assert plan(paused(f"{SQUAD} C4; {RIFLES} C6 final_fire: true", "C5")).action.kind == "fpf"
    conscripts = "ja japanese-conscript-hs C6 final_fire: true"
    game = game_of(f"am army-elite-hs C4; {conscripts}", head="first_fire: true", board=FLAT)
    assert plan(moved(game, "C5", assault=True), Temperament.CAUTIOUS).action == HOLD


def test_a_fire_lane_is_laid_only_if_others_have_yet_to_cross_it():
    assert not plan(paused(f"{SQUAD} B3; {GUNNER}", "C4")).action.lane
    assert plan(paused(f"{SQUAD} B3; {SQUAD} B2; {SQUAD} A3; {GUNNER}", "C4")).action.lane


def test_a_hidden_gun_fires_at_a_light_tank_and_not_at_the_infantry():
    action = plan(final_fire(f"{SQUAD} C3; am m3-light D3; {GUN}")).action
    assert (action.counters, str(action.at)) == (("gun",), "D3")


def test_a_gun_answers_the_pause_in_a_tanks_move():
    game = paused(f"am m3-light C3 facing: C4/D3, in_motion: true; {GUN}", "C4")
    action = plan(game, Temperament.FIERCE).action
    assert action.verb == "shoot"
    assert apply(game, action, Side.JAPANESE).by_id["gun"].gunnery.shots == 1


def test_a_gun_picks_the_loaded_craft_over_the_empty_one():
    water = ", ".join(f"{column}{row}" for column in "ABCDE" for row in range(1, 8))
    sea = small_map(f"terrain:\n  deep_ocean: [{water}]\n", rules="GT")
    craft = f"am lcvp B3; am lcvp D3 id: full; {SQUAD} D3:aboard aboard: full; {SQUAD} D3:aboard aboard: full"
    gun = "ja japanese-75-aa C8 facing: C7/D7; ja japanese-crew C8"
    action = plan(game_of(f"{craft}; {gun}", board=sea, turn="turn: 1\nphase: defensive_fire")).action
    assert (action.verb, str(action.at)) == ("shoot", "D3")


def test_an_aa_gun_weighs_its_ife_on_infantry():
    gun = "ja japanese-25-aa-triple C8 facing: C7/D7; ja japanese-crew C8"
    view = seen_by(final_fire(f"{SQUAD} C3; {gun}"), Side.JAPANESE)
    assert "ife" in {each.action.verb for each in shots(view)}


def test_a_concealed_mover_is_met_alike_whatever_it_is():
    movers = (f"{SQUAD} C4 concealed: true, carries: [ft]", "am dummy C4 concealed: true")
    one, other = (paused(f"{each}; {RIFLES} C6 hidden: true", "C5") for each in movers)
    assert plan(one) == plan(other)
