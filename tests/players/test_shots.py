"""The list of a side's attacks, on a flat map with columns A to E."""

import pytest

from kakazu_gt.game.sides import Side
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.engine import apply
from kakazu_gt.players.shots import shots
from tests.support import game_of, small_map

FLAT = small_map()
PREP = "turn: 1\nphase: prep_fire"
FOE = "ja japanese-1st-squad C5"


def listed(units, board=FLAT):
    game = game_of(units, board=board, turn=PREP)
    return game, list(shots(seen_by(game, Side.AMERICAN)))


@pytest.mark.parametrize(
    ("firer", "verbs"),
    [
        ("am army-1st-squad C2", {"fire"}),
        ("am army-1st-squad C4 carries: [ft]", {"fire", "flame"}),
        ("am army-1st-squad C4 carries: [dc]; ja japanese-1st-squad C5", {"fire", "throw_dc"}),
        ("am m4 C2 facing: D2/C3", {"shoot", "fire_mg"}),
    ],
)
def test_every_weapon_gives_a_shot_that_the_engine_takes(firer, verbs):
    game, found = listed(f"{firer}; {FOE}")
    assert {each.action.verb for each in found} == verbs
    for each in found:
        assert len(apply(game, each.action, by=Side.AMERICAN).log) > len(game.log)


def test_a_crowd_is_worth_more_than_one_squad_at_the_same_range():
    _, (shot,) = listed(f"am army-1st-squad C2; {FOE}; ja japanese-1st-squad B4; ja japanese-1st-squad B4")
    assert str(shot.at) == "B4"


def test_a_hidden_enemy_is_no_target():
    assert listed(f"am army-1st-squad C2; {FOE} hidden: true")[1] == []


def test_a_unit_that_has_fired_has_no_shot():
    assert listed(f"am army-1st-squad C2 prep_fire: true; {FOE}")[1] == []
