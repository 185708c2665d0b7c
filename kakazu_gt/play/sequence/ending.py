"""The end of a game or of an Assault Period, and playing on afterwards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.score import Result, Witness
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Option, Role, Selection
from kakazu_gt.play.control import control_declared
from kakazu_gt.play.narration import report
from kakazu_gt.play.sequence.periods import NextPeriod
from kakazu_gt.rules.ruling import Note
from kakazu_gt.rules.special import gt
from kakazu_gt.rules.victory.control import control_now, land_of, occupier
from kakazu_gt.rules.victory.goals import last_turn
from kakazu_gt.rules.victory.verdicts import early_verdict, verdict_on_time

_DRAWN = "The Americans meet their goals only after the last Melees and the mopping up (CG4.5)"


def is_last_phase(game: Situation) -> bool:
    """A game that has had its result and goes on has no last phase."""
    closing = game.in_phase(Phase.CLOSE_COMBAT) and game.player is not game.first
    return closing and 0 < last_turn(game) <= game.turn and not game.score.result


def after_the_last_phase(game: Game) -> Game:
    """The last phase is over. In a campaign, Melees may be fought on, or the next period be set up."""
    result = replace(verdict_on_time(game), on_time=True)
    if not gt.is_campaign(game):
        return _ended(game, result)
    by_the_campaign = not game.scenario.victory.goals
    if by_the_campaign and result.winner is Side.AMERICAN and not game.score.overtime:
        return _ended(game, result)
    if _has_a_melee(game):
        return report(replace(game, score=replace(game.score, overtime=True)), "melees_go_on")
    if game.card.period < gt.last_period(game):
        return game.then(NextPeriod())
    if by_the_campaign and verdict_on_time(mopped := _mopped_up(game)).winner is Side.AMERICAN:
        return _ended(
            mopped, replace(verdict_on_time(mopped), reason=_DRAWN, winner=None, drawn=True, on_time=True)
        )
    return _ended(game, result)


def ended_if_decided(game: Game) -> Game:
    """This is asked once an action is complete, so that a Close Combat's losses on both sides count."""
    result = early_verdict(game) if game.turn and not game.score.result else None
    return _ended(game, result) if result else game


def _ended(game: Game, result: Result) -> Game:
    """Control and Casualty VP are declared in full (A26.15)."""
    game = control_declared(game, control_now(game))
    card = replace(game.card, american_cvp_unseen=0, japanese_cvp_unseen=0)
    exits = tuple(each._replace(unseen=False) for each in game.score.exits)
    game = replace(game, card=card, score=replace(game.score, exits=exits, overtime=False, result=result))
    return report(game, "game_over", headline=result.headline, reason=result.reason, side=result.winner)


def _has_a_melee(game: Game) -> bool:
    return any(
        len({each.side for each in stack if each.is_infantry and each.has(Status.MELEE)}) > 1
        for stack in game.stacks.values()
    )


def _mopped_up(game: Game) -> Game:
    """The Americans are given every hex that has no Good Order Japanese MMC (CG4.5)."""
    held = {
        hex
        for hex, stack in game.stacks.items()
        if occupier([each for each in stack if each.side is Side.JAPANESE and each.is_unit], Witness.UMPIRE)
    }
    return control_declared(game, game.score.control.gained(Side.AMERICAN, land_of(game.board) - held))


@dataclass(frozen=True)
class PlayOn(Action):
    """A game that is over goes on, with no further end. Its result stands."""

    verb = "play_on"
    role = Role.GAME

    @classmethod
    def offers(cls, view: View, selection: Selection) -> Iterator[Option]:
        yield Option(cls(), "Play on")

    def refusal(self, view: View) -> Note | None:
        if not view.score.over:
            raise BadInput("The game is not over.")
        return None

    def carry_out(self, game: Game) -> Game:
        assert game.score.result
        score = replace(game.score, result=replace(game.score.result, played_on=True))
        return report(replace(game, score=score), "plays_on")
