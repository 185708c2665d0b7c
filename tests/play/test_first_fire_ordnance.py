"""Ordnance as Defensive First Fire (C6.11-.17), on a flat map with columns A to E."""

import pytest

from kakazu_gt.game.gunnery import TargetType
from kakazu_gt.game.sides import Side
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.ordnance.shoot import Shoot
from kakazu_gt.play.engine import apply
from kakazu_gt.rules.ruling import Refusal
from tests.play.test_first_fire import MOVER, SECOND, answer, at, move, position, reopened
from tests.support import lines, small_map

MISS = (5, 6)
SCREEN = small_map("terrain:\n  woods: C3")


def gun(more=""):
    return f"ja japanese-37-at C7 id: gun, facing: C6/D6, {more}; ja japanese-crew C7 id: crew, {more}"


def shot(game, *dice, **how):
    return Shoot(("gun",), at=game.pending.opening.at, dice=dice, **how)


def cases(game, **how):
    view = seen_by(game, Side.JAPANESE)
    return {each.note.rule: each.amount for each in shot(game, **how).worked_out(view).marks[0].roll.drms}


def texts(game, side=None):
    return [each.text for each in seen_by(game, side).pending.choices]


def test_a_gun_is_among_the_buttons_and_strikes_only_the_movers():
    game = move(position(f"{MOVER}; {SECOND.replace('C1', 'C2')}; {gun()}"), "C2")
    assert any("37L" in each for each in texts(game)) and "Stop it, to fire by hand" not in texts(game)
    mark = shot(game).worked_out(game).marks[0]
    assert (mark.party.ids, [each.amount for each in mark.roll.drms]) == (("A",), [-1, -1])  # Cases J³ and J⁴


def test_a_gun_has_one_shot_for_each_mf():  # C6.17
    game = move(position(f"{MOVER}; {gun()}; ja japanese-1st-squad D7"), "C2 C3")
    game = apply(game, shot(game, (3, 6), drm=9))
    with pytest.raises(Refusal, match=r"C6\.17"):
        apply(game, shot(game))
    game = answer(game, "hold")
    assert str(game.pending.hex) == "C3" and any("37L" in each for each in texts(game))


def test_a_saved_pause_remembers_the_shots_taken():
    foes = "ja japanese-37-at A10 id: gun; ja japanese-crew A10; ja japanese-1st-squad A10"
    game = move(position(f"am army-1st-squad A7 id: A; {foes}", board=None), "A8")
    game = apply(game, shot(game, (1, 6), drm=9))
    assert reopened(game).pending.opening.rounds == ("gun",)


def test_a_gun_that_has_lost_its_rof_uses_intensive_fire_once():  # C2.241, C5.6
    game = move(position(f"{MOVER}; {gun()}; ja japanese-1st-squad D7"), "C2 C3 C4")
    game = answer(apply(game, shot(game, (4, 5), drm=9)), "hold")
    assert game.by_id["gun"].has(Status.FIRST_FIRE) and cases(game, intensive=True)["C5.61"] == 2
    game = answer(apply(game, shot(game, (1, 3), drm=9, intensive=True)), "hold")
    assert not any("37L" in each for each in texts(game))


def test_a_tank_that_has_just_come_into_sight_is_hard_to_hit():  # C6.11, C6.12, C6.15
    game = position(f"am m4 C2 id: A, facing: D2/C3, buttoned_up: yes; {gun()}", SCREEN)
    game, found = move(game, "D2 D3 D4 D5"), []
    while game.pending:
        drms = cases(game, target_type=TargetType.VEHICLE)
        found.append(sum(drms.get(rule, 0) for rule in ("C6.1", "C6.11", "C6.12")))
        game = answer(game, "hold")
    assert found == [4, 3, 3, 2]


def test_a_gun_fires_in_the_movement_phase_only_at_a_paused_move():
    game = position(f"{MOVER}; {gun()}")
    with pytest.raises(Refusal, match=r"A8\.1"):
        apply(game, Shoot(("gun",), at=at(game, "C1")))


def test_a_hidden_gun_is_offered_only_to_its_own_side():
    game = move(position(f"{MOVER}; {gun('hidden: yes')}"), "C2")
    assert any("37L" in each for each in texts(game, Side.JAPANESE))
    assert texts(game, Side.AMERICAN) == []


def test_a_hidden_crew_fires_its_gun_rather_than_its_rifles():  # They have 1 FP at this range.
    units = f"{MOVER}; {gun('hidden: yes')}".replace("C7", "C5").replace("C6/D6", "C4/D4")
    game = answer(move(position(units, head="alerts: true"), "C2", by=Side.AMERICAN), "fire", MISS)
    assert game.by_id["gun"].gunnery.shots == 1


def test_the_solo_player_lets_a_hidden_gun_fire_unseen():
    tank = "am m4 C1 id: A, facing: D1/C2, buttoned_up: yes"
    game = move(position(f"{tank}; {gun('hidden: yes')}", head="alerts: true"), "C2", by=Side.AMERICAN)
    assert texts(game, Side.AMERICAN) == ["Hold fire", "Let a hidden position fire", "Hold for this move"]
    game = answer(game, "fire", MISS, by=Side.AMERICAN)
    assert game.by_id["gun"].gunnery.shots == 1 and any("37L" in each for each in lines(game))
