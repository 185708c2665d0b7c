"""The scenarios that come with the program say that they are ours, and set up within the rules."""

import pytest

from kakazu_gt.files.scenario_files import load_scenario, shipped_scenarios
from kakazu_gt.rules.reinforcements import still_to_set_up
from kakazu_gt.rules.setup_checks import problems
from kakazu_gt.solo import set_up_attackers, solo_game

IDS = [each.id for each in shipped_scenarios()]


def test_each_map_has_a_short_scenario_and_a_long_one():
    listed = [(each.map, each.turns <= 6) for each in shipped_scenarios()]
    assert listed == [("KR", True), ("GT", True), ("KR", False), ("GT", False)]


@pytest.mark.parametrize("id", IDS)
def test_it_says_that_it_is_ours(id):
    assert "our own, and not a published one" in load_scenario(id).scenario.introduction


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("id", IDS)
def test_both_sides_set_up_within_the_rules(id, seed):
    record = solo_game(load_scenario(id), seed)
    set_up_attackers(record)
    assert not still_to_set_up(record.game)
    assert not list(problems(record.game))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_spigot_mortar_has_a_crew(seed):
    game = solo_game(load_scenario("knob-and-saddle"), seed).game
    (mortar,) = [each.location for each in game.caves if each.mortar]
    assert [each.is_crew for each in game.counters if each.location == mortar and each.half_squads] == [True]
