"""A whole game between the benchmark's scripted American and the defender."""

from dataclasses import dataclass

from benchmarks.self_play.games import DEFENDERS, play
from kakazu_gt.errors import BadInput
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.play.action import Action
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.player import Player


def test_a_small_scenario_is_fought_to_its_end():
    outcome, record = play("edge-of-the-village", "steady", seed=1)
    assert (outcome.stall, outcome.error, outcome.illegal) == ("", "", [])
    assert record.game.score.over
    deeds = {(each.by, each.action.verb) for each in record.entries[1:]}
    assert {(Side.AMERICAN, "move"), (Side.AMERICAN, "fire"), (Side.JAPANESE, "fire")} <= deeds
    own = [each for each in record.entries[1:] if each.by is Side.JAPANESE and each.action.verb != "pass"]
    assert all(each.why.endswith(".") for each in own)


@dataclass(frozen=True)
class Idle(Action):
    def carry_out(self, game):
        return game


@dataclass(frozen=True)
class Impossible(Action):
    def carry_out(self, game):
        raise BadInput("It cannot be done.")


def test_a_plan_that_fails_and_one_that_never_ends_are_both_reported(monkeypatch):
    stubborn = Player(
        {Phase.RALLY: [lambda *_: [Plan(Impossible(), "It tries."), Plan(Idle(), "It waits.")]]}
    )
    monkeypatch.setitem(DEFENDERS, "stubborn", stubborn)
    outcome, _ = play("edge-of-the-village", "stubborn", seed=1)
    assert outcome.stall.endswith("again and again") and not outcome.finished
    assert outcome.illegal and all("Impossible" in each for each in outcome.illegal)
