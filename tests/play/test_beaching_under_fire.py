"""A craft Beaches as it enters its hex, after the Aground check and before First Fire (E5.23, G12.21)."""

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
