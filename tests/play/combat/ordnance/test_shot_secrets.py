"""What a shot gives away, of its firer and of its targets, and the caves that it may hit by chance."""

from dataclasses import replace
from itertools import count

import pytest

from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.ordnance.ife import FireIFE
from kakazu_gt.play.decisions import roll_in_secret
from tests.play.combat.ordnance.test_shots import TANK, WOODS, facts, position, shot
from tests.support import act, at, dug, small_map, throws

HILL = small_map("levels: {1: B8-9 C8-9 D8-9}")
LONG = small_map("terrain: {woods: C20}", rows="1-20")
HIDDEN_GUN = "ja japanese-47-at C20 facing: C19/D19, hidden: yes; ja crew C20 hidden: yes"
HIDDEN_SQUAD = "; am 6-6-6 C8 hidden: yes"
INFANTRY = {"target_type": TargetType.INFANTRY}


def with_no_critical_hit(game):
    """The further dr for a hidden unit comes from the seed, and a 4 or more is a plain hit (C3.7)."""
    seeded = (replace(game, seed=seed) for seed in count(1))
    return next(each for each in seeded if roll_in_secret(each, 1)[1][0] >= 4)


def told(game, side):
    return [each.text for each in seen_by(game, side).log]


@pytest.mark.parametrize("known", ["", "; ja 4-4-7 C8"])
@pytest.mark.parametrize("dice", [(65,), (32, 66), (21, 66), (11, 66, 32)])
def test_a_shot_that_harms_no_hidden_unit_tells_nothing_of_it(known, dice):
    games = [position(TANK + known + hidden, WOODS) for hidden in ("", "; ja 4-4-7 C8 hidden: yes")]
    empty, held = (shot(with_no_critical_hit(each), "0", "C8", *dice, **INFANTRY) for each in games)
    assert told(empty, Side.AMERICAN) == told(held, Side.AMERICAN)
    assert any("The same roll" in each for each in told(held, Side.JAPANESE))


@pytest.mark.parametrize(("dice", "struck"), [(22, True), (32, False)])
def test_a_hidden_unit_is_hit_by_its_own_number(dice, struck):  # C6.2: with 7, +2 and +1 it needs a 4.
    game = shot(position(f"{TANK}; ja 4-4-7 C8 hidden: yes", WOODS), "0", "C8", dice, 11, **INFANTRY)
    assert ("1" not in game.by_id) == struck


@pytest.mark.parametrize(
    ("target", "coloured", "concealed"),
    [("C4", 4, True), ("C4", 5, False), ("C3", 5, True), ("C3", 6, False)],
)
def test_the_coloured_die_reveals_a_hidden_gun(target, coloured, concealed):  # A12.34: 16 hexes, or 17
    game = position(f"{HIDDEN_GUN}; am 6-6-6 {target}", LONG, player="japanese")
    game = shot(game, "0", target, 10 * coloured + 5, **INFANTRY)
    assert [game.by_id[id].has(Status.CONCEALED) for id in "01"] == [concealed] * 2
    assert not any(game.by_id[id].has(Status.HIDDEN) for id in "01")
    assert any("47L" in each for each in told(game, Side.AMERICAN)) != concealed


@pytest.mark.parametrize(("dice", "dead"), [((32, 1, 11), True), ((32, 2), False), ((33,), False)])
def test_a_near_miss_falls_on_the_next_cave(dice, dead):  # KR 4. With 8 and +4 a 5 misses by 1.
    units = "am m4 C5 facing: C6/D5; ja 4-4-7 C8:cave-N-2"
    game = dug("C8 C7 seen; C8 C7 seen", units, board=HILL, turn="turn: 1\nphase: prep_fire")
    game = shot(game, "0", "C8:cave-N", *dice, **INFANTRY)
    assert facts(game, "to_hit", "hit") == [(False,)]
    assert ("1" not in game.by_id) == dead


@pytest.mark.parametrize("known", ["", "; am 6-6-6 C8"])
def test_ife_that_harms_no_hidden_unit_tells_nothing_of_it(known):  # A12.3
    gun = "ja japanese-25-aa C2 facing: C3/D2; ja japanese-crew C2"
    games = [position(gun + known + each, WOODS, player="japanese") for each in ("", HIDDEN_SQUAD)]
    empty, held = (act(each, FireIFE(("0",), at(each, "C8"), dice=throws(65))) for each in games)
    assert told(empty, Side.JAPANESE) == told(held, Side.JAPANESE)
    assert any("3 FP" in each for each in told(held, Side.AMERICAN))  # A7.23 halves its 6 FP.


def test_ife_strikes_a_hidden_unit():  # A Final 3 on the 2 column is a 1MC.
    units = f"ja japanese-25-aa C2 facing: C3/D2; ja japanese-crew C2{HIDDEN_SQUAD}"
    game = position(units, WOODS, player="japanese")
    game = act(game, FireIFE(("0",), at(game, "C8"), dice=throws(11, 65)))
    assert game.by_id["2"].has(Status.BROKEN)
