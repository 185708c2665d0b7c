"""Hits on vehicles, from the To Hit DR to the wreck (C7)."""

from kakazu_gt.game.armament import Shell
from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from tests.support import act, at, game_of, small_map, throws

FLAT = small_map(columns="A-G", rows="1-12")
SIDE_ON = "am m4 C2 facing: D1/D2"


def scene(target=SIDE_ON, gun="japanese-47-at", hex="C10", board=FLAT):
    units = f"{target}; ja japanese-crew {hex}; ja {gun} {hex} facing: C9/D9"
    return game_of(units, board=board, turn="turn: 1\nphase: defensive_fire")


def shot(game, *dice, shell=Shell.AP, target_type=TargetType.VEHICLE, **more):
    gun = next(each for each in game.counters if each.side is Side.JAPANESE and not each.is_infantry)
    action = Shoot(
        (gun.id,), at(game, "C2"), shell=shell, target_type=target_type, dice=throws(*dice), **more
    )
    return act(game, action, Side.JAPANESE)


def told(game, kind):
    return [each.facts for each in game.log if each.kind == kind]


def tank(game):
    return next(each for each in game.counters if each.is_vehicle)


def left(game):
    return [each.type.id for each in game.counters if each.side is not Side.JAPANESE]


def test_an_at_gun_destroys_a_sherman_through_its_side_hull():
    game = shot(scene(), 53, 24, 66)
    assert [(each["needs"], each["drm"]) for each in told(game, "shot")] == [(9, -1)]
    assert [(each["target"], each["needs"]) for each in told(game, "to_kill")] == [("side hull", 7)]
    assert left(game) == ["wreck"]


def test_an_at_gun_shocks_a_sherman_through_its_side_turret():
    game = shot(scene(), 35, 23)
    assert [(each["target"], each["needs"]) for each in told(game, "to_kill")] == [("side turret", 5)]
    assert tank(game).has(Status.SHOCKED)
