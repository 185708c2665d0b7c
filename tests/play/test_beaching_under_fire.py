"""A craft Beaches as it enters its hex, after the Aground check and before First Fire (E5.23, G12.21)."""

import pytest

from kakazu_gt.files.maps import load_map
from kakazu_gt.game.statuses import Status
from tests.support import game_of, moved, throws

GT = load_map("GT")


def run_in(dice):
    """The craft has one hex to go, and a squad on the beach can fire at it there."""
    units = "am lcv Q18 facing: P17/P18; am squad Q18:aboard; ja squad O19"
    return moved(game_of(units, head="first_fire: yes", board=GT), "O18", throws(dice))


def test_it_is_beached_by_the_time_that_it_is_fired_on():
    game = run_in(12)
    assert game.pending.opening.at.hex == game.counters[0].hex
    assert game.counters[0].has(Status.BEACHED)


def test_one_that_runs_aground_does_not_reach_the_shore():
    craft = run_in(66).counters[0]
    assert (craft.has(Status.AGROUND), craft.has(Status.BEACHED)) == (True, False)


def test_it_can_be_fired_on_as_it_gets_off_the_shore():  # A8.1
    units = "am lcv P18 facing: O18/O19, beached: yes, sides: O18; ja squad O19"
    game = moved(game_of(units, head="first_fire: yes", board=GT), "Q18")
    assert str(game.pending.opening.at) == "P18"


@pytest.mark.parametrize(("craft", "pauses"), [("lcv", False), ("lcvp", True)])
def test_only_an_armed_craft_holds_up_an_enemy_s_move(craft, pauses):
    turn = "turn: 1\nplayer: japanese\nphase: movement"
    game = game_of(f"ja squad O19; am {craft} P18", head="first_fire: yes", board=GT, turn=turn)
    assert bool(moved(game, "O18").pending) == pauses
