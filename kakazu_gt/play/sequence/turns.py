"""The sequence of play (A3)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from kakazu_gt.errors import BadInput, choose
from kakazu_gt.game.phases import PHASE_NAMES, Phase
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Role, Selection, check_not_over
from kakazu_gt.play.combat.concealment.gain import concealed_at_the_start
from kakazu_gt.play.control import control_begun
from kakazu_gt.play.movement.clearance import RollClearance
from kakazu_gt.play.movement.water import RollToDrown
from kakazu_gt.play.narration import report
from kakazu_gt.play.sequence import phase_work
from kakazu_gt.play.sequence.ending import after_the_last_phase, is_last_phase
from kakazu_gt.play.sequence.phase_end import after_the_phase
from kakazu_gt.rules.landing.shore import swimming
from kakazu_gt.rules.reinforcements import still_to_set_up
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special.gt import hero_allowance, heroes_used, is_campaign, san, san_drops_now
from kakazu_gt.rules.stacks.clearance import workers_in

S = TypeVar("S", bound=Situation)

FOR_BOTH_SIDES = (Phase.RALLY, Phase.ROUT, Phase.CLOSE_COMBAT)


@dataclass(frozen=True)
class NextPhase(Action):
    """Play goes on by one phase, or to the next phase of that name. In setup, play begins."""

    verb = "next"
    role = Role.GAME

    phase: str = "phase"
    first: Side | None = None

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        if view.turn:
            yield Option(cls(), "Next phase")
        else:
            yield Option(cls(), "Begin play")
            yield Option(cls(first=view.first.enemy), f"Begin play, {view.first.enemy.capitalize()} first")

    def refusal(self, view: View) -> Note | None:
        self._until()
        check_not_over(view)
        if self.first and view.turn:
            raise BadInput("Who moves first is settled before play begins.")
        if not view.turn and (left := still_to_set_up(view)):
            names = ", ".join(f"{each.side.capitalize()} {each.group.name}" for each in left)
            return Note(f"Troops that should be set up are still in the tray: {names}", "A2.9")
        return None

    def carry_out(self, game: Game) -> Game:
        if (result := game.score.result) and result.on_time:  # That phase has had its end already.
            game = replace(game, score=replace(game.score, result=replace(result, on_time=False)))
            return _phase_begun(phase_after(game), self._until())
        if game.turn:
            return _phase_ending(game, self._until())
        if is_campaign(game) and not game.card.period:
            game = replace(game, card=replace(game.card, period=1))
        first = self.first or game.first
        card = replace(game.card, heroes=hero_allowance(game), heroes_used=heroes_used(game))
        game = replace(game, card=card, turn=1, first=first, player=first, phase=Phase.RALLY)
        return control_begun(concealed_at_the_start(_phase_begun(game, self._until())))

    def _until(self) -> Phase | None:
        names: dict[str, Phase | None] = {"phase": None, **PHASE_NAMES}
        return choose("phase", self.phase, names)


@dataclass(frozen=True)
class EndPhase(Task):
    """A phase that is being skipped starts to end, on the way to the phase `until`."""

    follows_snipers = True

    until: Phase

    def carry_out(self, game: Game) -> Game:
        return _phase_ending(game, self.until)


@dataclass(frozen=True)
class BeginPhase(Task):
    """The last phase's markers come off as their rules say, and the next phase begins."""

    follows_snipers = True

    until: Phase | None = None

    def carry_out(self, game: Game) -> Game:
        counters = tuple(after_the_phase(game, each) for each in game.counters)
        if game.phase is Phase.ADVANCING_FIRE:
            game = replace(game, caves=tuple(cave._replace(preparing=False) for cave in game.caves))
        if is_last_phase(game):
            return after_the_last_phase(replace(game, counters=counters, passed_until=None))
        return _phase_begun(replace(phase_after(game), counters=counters), self.until)


def phase_after(situation: S) -> S:
    """The turn track moves on by one phase, and nothing else changes."""
    if situation.phase is not Phase.CLOSE_COMBAT:
        return replace(situation, phase=list(Phase)[list(Phase).index(situation.phase) + 1])
    player = situation.player.enemy
    turn = situation.turn + 1 if player is situation.first else situation.turn
    return replace(situation, turn=turn, player=player, phase=Phase.RALLY)


def sides_acting(situation: Situation) -> tuple[Side, ...]:
    """These sides act in this phase of their own accord, in this order (A3)."""
    attacker = situation.player
    if situation.phase in FOR_BOTH_SIDES:
        return attacker, attacker.enemy
    return (attacker.enemy if situation.phase is Phase.DEFENSIVE_FIRE else attacker,)


def _phase_ending(game: Game, until: Phase | None) -> Game:
    rolls: list[Task] = []
    if game.phase is Phase.CLOSE_COMBAT:
        rolls = [RollClearance(hex) for hex in sorted(workers_in(game))]
    elif game.phase is Phase.ADVANCE:
        swimmers = (each for each in game.counters if each.side is game.player and swimming(game.board, each))
        rolls = [RollToDrown(each.id) for each in swimmers]
    return game.then(*phase_work.at_end(game), *rolls, BeginPhase(until))


def _phase_begun(game: Game, until: Phase | None) -> Game:
    if game.passed_until is game.phase:
        game = replace(game, passed_until=None)
    game = report(game, "phase", moment=game.moment, side=game.player, phase=game.phase)
    if san_drops_now(game):
        game = report(game, "san_drops", san=san(game, Side.AMERICAN))
    if until and until is not game.phase:
        game = game.then(EndPhase(until))
    return game.then(*phase_work.at_start(game))
