"""What can be done to a vehicle (C7.42, D5). An M4 is worth 6 VP with its crew, and has a CS# of 5."""

import pytest

from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.armor import vehicle_harm
from kakazu_gt.rules.stacks.stack import Stack
from tests.support import game_of, small_map, throws

FLAT = small_map(columns="A-G", rows="1-12")


def tank(marks="", dice=(), phase="movement"):
    game = game_of(f"am m4 C2 {marks}", board=FLAT, turn=f"turn: 1\nphase: {phase}")
    return game.with_agenda(dice=throws(*dice))


def types(game):
    return [each.type.id for each in game.counters]


@pytest.mark.parametrize(
    ("marks", "dice", "left", "vp"),
    [
        ("", 23, ["us-vehicle-crew", "wreck"], 4),
        ("", 24, ["wreck"], 6),
        ("shocked: yes", 23, ["wreck"], 6),
    ],
)
def test_a_crew_survives_on_its_number_and_is_not_scored(marks, dice, left, vp):  # D5.6
    game = vehicle_harm.destroy(tank(marks, [dice]), "0")
    assert (types(game), game.card.japanese_cvp) == (left, vp)


def test_nobody_survives_a_burning_wreck():  # C7.6
    game = vehicle_harm.destroy(tank(), "0", burning=True)
    assert (types(game), game.card.japanese_cvp, game.rolls) == (["burning-wreck"], 6, 0)


@pytest.mark.parametrize(("dice", "left"), [(35, ["m4"]), (45, ["m4", "us-vehicle-crew"])])
def test_an_immobilized_crew_leaves_if_it_fails_its_task_check(dice, left):  # D5.5, G17.3
    game = vehicle_harm.immobilize(tank(dice=[dice]), "0")
    assert types(game) == left and game.by_id["0"].has(Status.IMMOBILIZED)
    assert game.by_id["0"].has(Status.ABANDONED) == (len(left) == 2)


def test_a_stun_stops_and_buttons_up_and_a_second_recalls():  # D5.34, D5.342
    game = vehicle_harm.stun(tank("in_motion: yes"), "0")
    assert game.by_id["0"].status == {Status.STUNNED, Status.BUTTONED_UP}
    assert Stack(game, ["0"]).refusal.rule == "D5.34"
    assert vehicle_harm.stun(tank("stunned_before: yes"), "0").by_id["0"].has(Status.RECALLED)


def test_a_new_shock_turns_an_unconfirmed_kill_back():  # C7.42
    game = vehicle_harm.shock(tank("unconfirmed_kill: yes"), "0")
    assert game.by_id["0"].status == {Status.SHOCKED, Status.BUTTONED_UP}
