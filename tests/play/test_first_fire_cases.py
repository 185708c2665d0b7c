"""The rarer cases of Defensive First Fire, on the flat map of `test_first_fire`."""

import pytest

from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.charges.berserk import Charge
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.weapon_handling import Recover
from kakazu_gt.play.engine import apply
from kakazu_gt.play.movement.clearance import Clear
from kakazu_gt.play.movement.move_actions import GetUnderWire
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.rules.combat.defensive.residual_fp import residual_left
from kakazu_gt.rules.combat.fire.cover import tem_in
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.stacks.routes import legs_of
from kakazu_gt.rules.stacks.stack import stack_of
from tests.play.test_first_fire import (
    FLAT,
    FOE,
    MISS,
    MOVER,
    answer,
    at,
    attacks,
    fire,
    move,
    position,
    reopened,
    shots,
)
from tests.support import game_of, small_map

LMG = "carries: [{id: mg, type: japanese-lmg}]"  # 2 FP, ROF 1, B11
PILLBOX = "ja pillbox C6 facing: C5/D5, hidden: no"


def among(units, markers, board=FLAT, **more):
    return game_of(units, markers, "first_fire: true", board, **more)


@pytest.mark.parametrize(("column", "drm", "left"), [(36, 1, 12), (36, 2, 8), (30, 1, 8)])
def test_residual_fp_is_capped_only_after_it_is_lowered(column, drm, left):  # A8.2
    assert residual_left(column, 0, drm) == left


def test_a_firer_on_the_wire_leaves_less_residual_fp():  # A8.26
    game = among(f"{MOVER}; ja japanese-1st-squad C6:wire id: foe", "am wire C6 hidden: no")
    assert [each.fp for each in fire(move(game, "C2"), "foe", MISS).residual] == [1]


def test_a_mg_that_kept_its_rof_uses_sustained_fire_beside_its_squad():  # A8.41's example
    game = move(position(f"{MOVER}; {FOE}, first_fire: yes, {LMG}"), "C2")
    assert attacks(fire(game, "mg", (4, 6)))[0][0] == 2
    game = fire(game, "foe mg", (4, 6))
    assert (attacks(game)[0][0], game.by_id["mg"].has(Status.MALFUNCTIONED)) == (3, True)


def test_fpf_must_use_the_mg():  # A8.31, and the end of A8.41's example
    crew = "ja japanese-crew C2 id: foe, final_fire: yes"
    crew += ", carries: [{id: mg, type: japanese-lmg, final_fire: yes}]"
    game = move(position(f"am army-1st-squad B1 id: A; {crew}"), "C1")
    with pytest.raises(Refusal, match="must use all the MG"):
        fire(game, "foe", MISS)
    assert "mg" in answer(game, "fire", (3, 4), *[(1, 2)] * 2).by_id["foe"].progress.used


def test_all_in_a_location_that_is_entered_fire_together():  # A8.312
    units = f"am army-1st-squad C5 id: A, berserk: yes; {FOE}; ja japanese-1st-squad C6 final_fire: yes"
    game = apply(position(units), Charge(("A",), dice=((3, 4), *[(1, 2)] * 3)))
    assert attacks(game)[0][0] == 4 * 3 + 4 * 3 / 2


def test_a_fresh_mg_lays_a_lane_beside_another_unit_that_fires_again():  # A9.22
    units = f"{MOVER}; {FOE}, first_fire: yes; ja japanese-crew C6 {LMG}"
    game = fire(move(position(units), "C2"), "foe mg", (4, 6), (1, 2), lane=True)
    assert [each.fp for each in game.fire_lanes] == [1]


def test_an_enemy_in_the_hexs_pillbox_does_not_limit_a_firers_targets():  # B30.44
    game = among(f"{MOVER}; {FOE}; am army-1st-hs C6:pillbox", PILLBOX)
    assert shots(move(game, "C2")) == ["C6: 4 FP, DRM −2"]


@pytest.mark.parametrize(("start", "offered"), [("C5", ["C6: 8 FP, DRM −2"]), ("C7", None)])
def test_a_pillbox_fires_into_its_own_hex_only_at_those_who_cross_its_front(start, offered):  # B30.2
    game = among(f"am army-1st-squad {start} id: A; ja japanese-1st-squad C6:pillbox id: foe", PILLBOX)
    game = move(game, "C6")
    assert (game.pending and shots(game)) == offered
    game = apply(answer(game, "hold") if offered else game, NextPhase())
    with pytest.raises(Refusal, match="crossing its front"):
        apply(game, Fire(("foe",), at=at(game, "C6")))


@pytest.mark.parametrize(("progress", "drm"), [("", "−2"), (", assaulting: yes", "−1")])
def test_a_recovery_draws_fire(progress, drm):  # A8.1, A4.61
    game = position(f"am army-1st-squad C2 id: A{progress}; am us-mmg C2 id: mg; {FOE}")
    assert shots(apply(game, Recover(("mg",), "A", dice=((1,),)))) == [f"C6: 4 FP, DRM {drm}"]


def test_a_unit_that_is_hung_on_the_wire_draws_fire():  # A8.12
    game = among(f"am army-1st-squad C2:wire id: A; {FOE}", "ja wire C2 hidden: no")
    game = apply(game, GetUnderWire(("A",), dice=((6,),)))
    assert (shots(game), game.pending.opening.mf) == (["C6: 4 FP, DRM −2"], 4)


def test_clearance_draws_fire_and_is_hazardous_in_any_phase_until_a_pin():  # A4.62: −2, and +1 for debris
    game = position(board=small_map("terrain:\n  debris: C2"))
    game = answer(apply(game, Clear(("A",), at(game, "C2").hex)), "n-se")
    assert shots(game) == ["C6: 4 FP, DRM −1"]
    game = apply(answer(game, "hold"), NextPhase())
    pinned = game.changed(game.by_id["A"].marked(Status.PINNED))
    shot = Fire(("foe",), at=at(game, "C2"), dice=(MISS,))
    assert [attacks(apply(each, shot))[0][1] for each in (game, pinned)] == [-1, 1]


@pytest.mark.parametrize(("start", "drm"), [("C3", -2), ("C1", 0)])
def test_a_mover_has_no_height_advantage_across_the_crest_line_that_it_climbed(start, drm):  # B10.31
    game = move(position(f"am army-1st-squad {start} id: A; {FOE}", small_map("levels:\n  1: C2")), "C2")
    assert attacks(answer(game, "fire", MISS, (1, 2)))[0][:2] == (4, drm)


def test_where_a_paused_mover_came_from_is_saved():
    game = move(
        game_of("am army-1st-squad A8 id: A; ja japanese-1st-squad A11", head="first_fire: true"), "A9"
    )
    assert str(reopened(game).pending.opening.came_from) == "A8"


def test_infantry_in_bypass_is_in_the_open_and_its_vertex_is_left_to_the_player():  # A4.34
    game = position(board=small_map("terrain:\n  wooden building: C2\nbypass:\n  clear: C2/B1 C2/B2"))
    routes = stack_of(seen_by(game, game.player), ("A",)).reach.routes
    route = next(each for each in routes.values() if each.steps and each.steps[0].to.bypass)
    game = apply(game, Move(("A",), steps=legs_of(route)))
    assert shots(game) == ["C6: 4 FP, DRM −2"]
    assert "yours to judge, A4.34" in game.pending.prompt


def test_a_concealed_stack_in_bypass_has_no_more_cover_than_a_known_one():  # A4.34
    board = small_map("terrain:\n  wooden building: C2\nbypass:\n  clear: C2/B1 C2/B2")
    game = position(board=board)
    bypass = Location(at(game, "C2").hex, Place.BYPASS)
    view = seen_by(game.changed(game.by_id["A"].at(bypass).marked(Status.CONCEALED)), Side.JAPANESE)
    assert tem_in(view, at(game, "C6"), at(game, "C2"), view.stacks[bypass.hex]) == []


def test_first_fire_never_encircles():  # A7.7
    game = move(position("am 6-6-6 C3 id: A; ja squad C1 id: north; ja squad C7 id: south"), "C4")
    game = fire(fire(game, "north", MISS), "south", MISS)
    assert len(attacks(game)) == 2 and not any("A7.7" in each.text for each in game.log)
