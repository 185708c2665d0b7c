"""Faults that random games have turned up, each in its plainest form."""

from dataclasses import replace

import pytest

from kakazu_gt.board.corrections import hex_fix
from kakazu_gt.errors import BadInput
from kakazu_gt.files.saving import read_back
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.combat.rally.deployment import Recombine
from kakazu_gt.play.combat.tank_hunters.hunt import SendHero
from kakazu_gt.play.edits.design_edits import Correct
from kakazu_gt.play.edits.removal import Capture, Eliminate
from kakazu_gt.play.edits.weapon_edits import TakeWeapon
from kakazu_gt.play.engine import apply
from kakazu_gt.play.movement.clearance import Clear
from kakazu_gt.play.movement.moving import Move
from kakazu_gt.play.options import options
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.rules.stacks.stack import stack_of
from tests.support import act, at, game_of, lines, moved, throws


def test_a_tank_keeps_its_place_and_facing_when_its_stack_is_put_on_a_crest():
    game = game_of("am squad K4; am m4 K4 facing: K5/J4", turn="")
    offered = options(seen_by(game, None), ["0", "1"], kinds=[Move])
    squad, tank = act(game, next(each.action for each in offered if "facing" in each.text)).counters
    assert squad.location.place is Place.CREST
    assert tank == game.by_id["1"]


def test_the_drm_of_a_concealed_unit_is_kept_from_the_enemy():
    game = game_of("am squad H9 concealed: yes")
    game = act(game, Clear(("0",), at(game, "H9").hex, ("H8", "H10")))
    game = act(game, NextPhase("rally", dice=throws(34)))
    own, enemys = ([line for line in lines(game, side) if "DRM" in line] for side in Side)
    assert enemys == ["American concealed unit: Clearance in H9, DR 7 (3, 4), DRM unknown: fails (B24.7)"]
    assert len(own) == 1 and "unknown" not in own[0]


def test_a_weapon_taken_up_in_a_craft_that_has_moved_is_saved_whole(gt):
    game = game_of("am lcv S17 facing: R16/R17; am squad S17:aboard; am us-mmg S17:aboard", board=gt)
    game = act(moved(game, "R17"), TakeWeapon(("2",), "1"))
    assert read_back(game, gt) == game


def test_a_pinned_unit_begins_clearance_if_the_refusal_is_overruled():
    game = game_of("am squad H9 pinned: yes")
    game = act(game, Clear(("0",), at(game, "H9").hex, ("H8", "H10"), overrule=True))
    assert game.log.last.kind == "clearance_begun"
    assert game.by_id["0"].clearing == (0, 3)


def test_a_unit_leaves_a_crest_that_is_corrected_away(kr):
    game = game_of("am squad K4:crest")
    gully, plain = at(game, "K4"), at(game, "H9").hex
    game = act(game, Correct(hex_fix(gully.hex, kr.levels[gully.hex], kr.terrain[plain])))
    assert game.by_id["0"].location == gully
    assert read_back(game, kr).counters == game.counters


def test_infantry_that_is_halted_in_bypass_can_be_asked_for_its_reach():
    game = game_of("am squad I6:bypass")
    assert at(game, "I5") in stack_of(seen_by(game, None), ["0"]).reach.routes


def test_the_odds_of_a_rally_do_not_give_away_a_concealed_leader():
    units = "ja japanese-1st-hs H9 broken: yes; ja 10-0 H9 concealed: yes"
    game = replace(game_of(units, turn="turn: 1\nphase: rally"), real_dice=True)
    assert not apply(game, NextPhase(), Side.AMERICAN).pending
    waiting = apply(game, NextPhase(), Side.JAPANESE)
    assert seen_by(waiting, Side.AMERICAN).pending.prompt == "The Japanese side has a decision to make"


def test_the_log_names_both_halves_that_recombine():
    units = "am army-1st-hs H9; am army-1st-hs H9; am us-leader-8-1 H9"
    game = act(game_of(units, turn="turn: 1\nphase: rally"), Recombine(("0", "1")))
    assert ("0", "1") in [event.facts.get("counters") for event in game.log.since(0)]


def test_a_gun_that_is_captured_in_a_complex_is_saved_whole(kr):
    game = game_of("ja gun G11:complex", head="complexes: [West]")
    game = act(game, Capture(("0",)))
    assert read_back(game, kr) == game


def test_a_weapon_whose_bearer_falls_in_bypass_is_saved_whole(kr):
    game = act(game_of("am squad I6:bypass carries: us-mmg"), Eliminate(("0",)))
    assert [each.location for each in game.counters] == [at(game, "I6")]
    assert read_back(game, kr) == game


def test_the_americans_cannot_sound_the_allowance_of_heroes():
    game = replace(game_of("ja japanese-1st-squad A8; am m4 A9"), player=Side.JAPANESE)
    assert not options(seen_by(game, Side.AMERICAN), ["0"], kinds=[SendHero])
    with pytest.raises(BadInput, match="Japanese or umpire view"):
        act(game, SendHero(("0",), at(game, "A9")), Side.AMERICAN)


@pytest.mark.parametrize("firer", ["am 6-6-6", "ja 4-4-7"])
def test_fire_that_does_nothing_to_a_concealed_crew_tells_nothing_of_its_gun(firer):
    def told(beside):
        units = f"{firer} A8; ja japanese-crew A10 concealed: yes; ja {beside} concealed: yes"
        game = game_of(units, turn="turn: 1\nphase: prep_fire")
        game = replace(game, player=game.by_id["0"].side)
        game = act(game, Fire(("0",), at(game, "A10"), dice=throws(65)), game.player)
        return lines(game, Side.AMERICAN)

    assert told("japanese-47-at A10 facing: A9/B9,") == told("japanese-1st-hs A10") != []
