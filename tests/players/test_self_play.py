"""A whole game between the benchmark's scripted American and the defender."""

from benchmarks.self_play.games import play
from kakazu_gt.game.sides import Side


def test_a_small_scenario_is_fought_to_its_end():
    outcome, record = play("edge-of-the-village", "steady", seed=1)
    assert (outcome.stall, outcome.error, outcome.illegal) == ("", "", [])
    assert record.game.score.over
    deeds = {(each.by, each.action.verb) for each in record.entries[1:]}
    assert {(Side.AMERICAN, "move"), (Side.AMERICAN, "fire"), (Side.JAPANESE, "fire")} <= deeds
