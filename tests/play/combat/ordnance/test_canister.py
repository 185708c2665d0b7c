"""Canister. Values come from C8.4, C8.41 and C8.9."""

import pytest

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.ordnance.canister import FireCanister
from kakazu_gt.rules.ruling import Refusal
from tests.play.combat.ordnance.test_hits import PASS, position
from tests.play.test_first_fire import move
from tests.support import act, at, game_of, small_map, throws

LIGHT = "am m3-light C1 facing: C2/D1"  # 12 FP, and C7


def squads(hexes):
    return "; ".join([LIGHT, *(f"ja japanese-1st-squad {each}" for each in hexes.split())])


def fired(game, to, *dice, **how):
    action = FireCanister(("0",), at(game, to), dice=throws(*dice, *[PASS] * 4), **how)
    return act(game, action, game.by_id["0"].side)


def swept(game):
    return {each.facts["at"]: each.facts["fp"] for each in game.log if each.kind == "shell_attack"}


def test_it_sweeps_three_hexes_and_at_half_strength_the_one_on_the_way():
    game = fired(position(squads("C2 C3 C4 D3 C5")), "C3", 42)
    assert swept(game) == {"C3": 12, "C4": 12, "D3": 12, "C2": 6}
    assert game.by_id["0"].has(Status.PREP_FIRE) and not game.by_id["0"].gunnery.acquired


def test_along_a_hexside_it_is_quartered_in_both_adjacent_hexes():
    assert swept(fired(position(squads("D2 C2 D1")), "D2", 42)) == {"D2": 12, "C2": 3, "D1": 3}


def test_the_player_may_pick_the_vertex():
    game = position(squads("C3 D3 D3 B3"))
    assert swept(fired(game, "C3", 42)).keys() == {"C3", "D3"}
    assert swept(fired(game, "C3", 42, also_at=at(game, "B3").hex)).keys() == {"C3", "B3"}


def test_it_does_not_reach_range_4():
    with pytest.raises(Refusal, match="range 2 and 3"):
        fired(position(squads("C5")), "C5", 42)


def test_a_concealed_target_halves_it():
    assert swept(fired(position(f"{squads('C3')} concealed: yes"), "C3", 42)) == {"C3": 6}


def test_a_roll_over_the_depletion_number_fires_nothing():
    game = fired(position(squads("C3")), "C3", 44)
    assert not swept(game) and not game.by_id["0"].has(Status.PREP_FIRE)
    assert game.by_id["0"].gunnery.depleted == (Shell.CANISTER,)


def test_as_first_fire_it_strikes_only_the_movers_and_leaves_residual_fp():
    units, turn = (
        f"{squads('D3')}; ja japanese-1st-squad C5 id: A",
        "turn: 1\nplayer: japanese\nphase: movement",
    )
    game = fired(move(game_of(units, head="first_fire: true", board=small_map(), turn=turn), "C4"), "C4", 52)
    assert swept(game) == {"C4": 12}
    assert [each.fp for each in game.residual] == [6]


def test_a_12_finds_no_canister_but_breaks_the_gun():
    game = fired(position(squads("C3")), "C3", 66)
    assert not swept(game) and game.by_id["0"].has(Status.MALFUNCTIONED)
