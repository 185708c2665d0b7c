"""One game of the scripted American against a defender, and what was seen in it."""

import time
import traceback
from collections import Counter as Tally
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from random import Random

from benchmarks.self_play.attacker import attacker
from benchmarks.self_play.baseline import baseline
from kakazu_gt.files.saving import check_loads
from kakazu_gt.files.scenario_files import load_scenario
from kakazu_gt.game.scenario import GoalKind
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.game.view import View
from kakazu_gt.opponent import act, opponent_step, take_step
from kakazu_gt.play.action import Action
from kakazu_gt.play.record import Record
from kakazu_gt.play.sequence.turns import NextPhase
from kakazu_gt.players.defender import defender
from kakazu_gt.players.plan import Plan
from kakazu_gt.players.player import Player
from kakazu_gt.rules.victory.goals import standings
from kakazu_gt.solo import set_up_attackers, solo_game

BASELINE = "baseline"
DEFENDERS = {BASELINE: baseline(), **{str(each): defender(each) for each in Temperament}}
MOST_STEPS = 10_000
MOST_REPEATS = 15  # No run of ROF is likely to be so long.

_scenario = cache(load_scenario)


class Stall(Exception):
    """A game has stalled if it does not end, or if a player keeps making one plan."""


@dataclass
class Outcome:
    """Margins are the Japanese's, and times are seconds of CPU."""

    scenario: str
    defender: str
    seed: int
    won: bool = False
    hexes: int = 0  # The Americans lack so many victory hexes.
    vp: int = 0  # This is the Japanese lead in Casualty VP.
    stall: str = ""
    error: str = ""
    illegal: list[str] = field(default_factory=list)
    reaction: float = 0
    player_turn: float = 0
    seconds: float = 0

    @property
    def finished(self) -> bool:
        return not (self.stall or self.error)


@dataclass(frozen=True)
class Watched(Player):
    """The loop gets past a plan that the engine refuses or that goes nowhere, so those are noted here."""

    illegal: list[str] = field(default_factory=list)
    made: Tally[object] = field(default_factory=Tally)

    @classmethod
    def of(cls, player: Player, illegal: list[str]) -> "Watched":
        return cls(player.phases, player.answers, player.temperament, illegal)

    def next_plan(self, view: View, failed: Collection[Action] = ()) -> Plan | None:
        self._note(view, failed)
        if plan := super().next_plan(view, failed):
            self.made[key := (_moment(view), plan.action)] += 1
            if self.made[key] > MOST_REPEATS:
                raise Stall(f"{_moment(view)}: {plan.action} again and again")
        return plan

    def answer(self, view: View, failed: Collection[Action] = ()) -> Plan:
        self._note(view, failed)
        return super().answer(view, failed)

    def _note(self, view: View, failed: Collection[Action]) -> None:
        self.illegal.extend(f"{_moment(view)}: {action}" for action in list(failed)[-1:])


def play(scenario: str, defender: str, seed: int) -> tuple[Outcome, Record]:
    """The seed settles both setups and the dice, so each defender begins from the same position."""
    outcome, began = Outcome(scenario, defender, seed), time.process_time()
    record = Record(_scenario(scenario))
    try:
        record = solo_game(record.game, seed)
        set_up_attackers(record)
        _play_out(record, outcome)
    except Stall as stall:
        outcome.stall = str(stall)
    except Exception:
        outcome.error = f"{_moment(record.game)}: {traceback.format_exc()}"
    outcome.seconds = time.process_time() - began
    return outcome, record


def _play_out(record: Record, outcome: Outcome) -> None:
    american = Watched.of(attacker(), outcome.illegal)
    japanese = Watched.of(DEFENDERS[outcome.defender], outcome.illegal)
    thinking = Tally[object]()
    while not (game := record.game).score.over:
        if record.actions > MOST_STEPS:
            raise Stall(f"{_moment(game)}: no end after {MOST_STEPS:,} actions")
        began = time.process_time()
        if opponent_step(record, japanese):
            taken = time.process_time() - began
            if game.pending:
                outcome.reaction = max(outcome.reaction, taken)
            if not game.pending or game.player is Side.JAPANESE:
                thinking[game.turn, game.player] += taken
        elif not (game.turn and take_step(record, Side.AMERICAN, american)):
            act(record, NextPhase(), Side.AMERICAN)
    for entry in (Random(outcome.seed).choice(record.entries), record.entries[-1]):
        check_loads(entry.game)
    outcome.player_turn = max(thinking.values())
    _score(game, outcome)


def _score(game: Game, outcome: Outcome) -> None:
    assert game.score.result
    outcome.won = game.score.result.winner is Side.JAPANESE
    goals = [each for each in standings(game) if each.kind is GoalKind.CONTROL]
    outcome.hexes = sum(max(0, each.target - each.have) for each in goals)
    outcome.vp = game.card.japanese_cvp - game.card.american_cvp


def _moment(game: Game | View) -> str:
    return f"Turn {game.turn}, {game.player} {game.phase.words}"
