"""Faults that random games have turned up, each in its plainest form."""

from kakazu_gt.files.saving import read_back
from kakazu_gt.game.location import Place
from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.clearance import Clear
from kakazu_gt.play.moving import Move
from kakazu_gt.play.options import options
from kakazu_gt.play.turns import NextPhase
from kakazu_gt.play.weapons import TakeWeapon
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
