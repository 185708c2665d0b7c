"""Crossings that a vehicle's referee takes to be alike must be ruled on alike."""

import pytest

from kakazu_gt.game.house_rules import HouseRules
from kakazu_gt.game.location import locations
from kakazu_gt.rules.ground import survey
from kakazu_gt.rules.movement.landing_craft import Afloat
from kakazu_gt.rules.movement.vehicles import OnLand, as_driven
from tests.support import unit


@pytest.mark.parametrize("id", ["m3-light", "truck", "halftrack", "lvt4"])
def test_what_is_left_out_of_a_crossing_bears_on_no_vehicle(kr, gt, id):
    crossings = {
        crossing
        for board in (kr, gt)
        for hex in board.grid
        for location in locations(board, hex)
        for side in survey(board).beyond(location)
        for crossing in side.values()
    }
    assert len({as_driven(each) for each in crossings}) < len(crossings)
    for driver in (OnLand(unit(id).type, HouseRules()), Afloat(unit(id).type)):
        for crossing in crossings:
            assert driver.ways(as_driven(crossing), False) == driver.ways(crossing, False)
