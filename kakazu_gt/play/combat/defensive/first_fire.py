"""Defensive First Fire: the pause in a move, and what answers it (A8.1)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.decisions import Decision, Opening
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.view import seen_by
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.action import Action
from kakazu_gt.play.combat.defensive.defensive_fire import DefensiveFire
from kakazu_gt.play.combat.defensive.first_fire_offer import (
    HOLD,
    HOLD_FOR_MOVE,
    STOP,
    could_fire,
    forced_fire,
    offer_of,
)
from kakazu_gt.play.combat.defensive.residual import MeetResidual, in_residual
from kakazu_gt.play.combat.fire.fire import Fire
from kakazu_gt.play.counter_lists import ids_of, survivors
from kakazu_gt.play.decisions import Interruptible, ask
from kakazu_gt.play.movement.move_tasks import move_stopped
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.defensive.watchers import is_covered
from kakazu_gt.rules.combat.fire.exposure import Exposure
from kakazu_gt.rules.combat.fire.firers import units_behind
from kakazu_gt.rules.movement.route import Step


@dataclass(frozen=True)
class DrawFire(Task):
    """These units have just spent `mf` in their Location, and so are open to Defensive First Fire (A8.12).

    It comes after whatever the MF paid for. FFNAM does not apply if they are `careful`.
    """

    counters: tuple[CounterId, ...]
    mf: int = 1
    careful: bool = False
    came_from: Hex | None = None

    @property
    def _offer(self) -> "OfferFirstFire":
        return OfferFirstFire(self.counters, self.mf, self.careful, came_from=self.came_from)

    def is_met(self, game: Game) -> bool:
        """This says whether anything would come of the task now."""
        opening = self._offer.opening(game)
        if not opening:
            return False
        return in_residual(game, opening.at) or bool(forced_fire(game, opening) or could_fire(game, opening))

    def carry_out(self, game: Game) -> Game:
        """Residual FP attacks first, and then each Fire Lane (A8.22, A9.222)."""
        offer = self._offer
        if not (opening := offer.opening(game)):
            return game
        lanes = [each.weapon for each in game.fire_lanes if each.fp_in(opening.at.hex)]
        return game.then(*(MeetResidual(self.counters, self.careful, each) for each in ("", *lanes)), offer)


@dataclass(frozen=True)
class OfferFirstFire(Interruptible):
    """The DEFENDER is asked again after each shot, until he holds his fire or has none left."""

    follows_snipers = True

    counters: tuple[CounterId, ...]
    mf: int = 1
    careful: bool = False
    shots: tuple[CounterId, ...] = ()
    came_from: Hex | None = None
    rounds: tuple[str, ...] = ()

    def opening(self, game: Game) -> Opening | None:
        movers = [each for id in self.counters if (each := game.by_id.get(id)) and each.side is game.player]
        if not (movers and game.in_phase(Phase.MOVEMENT)):
            return None
        shots = ids_of(survivors(game, self.shots))
        ids = ids_of(movers)
        return Opening(ids, movers[0].location, self.mf, self.careful, shots, self.came_from, self.rounds)

    def carry_out(self, game: Game) -> Game:
        if not (opening := self.opening(game)):
            return game
        if forced := forced_fire(game, opening):
            return self.answered_with(report(game, "must_fire", at=opening.at), forced)
        if game.agenda.answers and game.agenda.answers[0].choice in (HOLD.id, HOLD_FOR_MOVE.id):
            # He has held his fire already, so no shot needs to be weighed again.
            game, choice = ask(game, Decision(game.player.enemy, "", (HOLD, HOLD_FOR_MOVE)))
            return game.with_agenda(holding_fire=choice == HOLD_FOR_MOVE.id)
        if not (offer := offer_of(game, opening)):
            return game
        game, choice = ask(game, offer.decision)
        if choice == STOP.id:
            return report(move_stopped(game, self.counters), "stopped_for_fire", at=opening.at.hex)
        shot = offer.shots[choice]
        if isinstance(shot, DefensiveFire):  # Only its own side knows what ammunition it has left.
            return self.answered_with(game, shot.spelt_out(seen_by(game, game.player.enemy)))
        return self.answered_with(game, shot)

    def answered_with(self, game: Game, action: Action) -> Game:
        if isinstance(action, DefensiveFire):
            again = replace(self, rounds=(*self.rounds, *action.weapons(game)))
            return game.then(replace(action, opening=self.opening(game)), again)
        if not isinstance(action, Fire):  # A LOS is being ruled on.
            return game.then(action, self)
        exposure = action.exposure or (Exposure.ASSAULT if self.careful else Exposure.MOVING)
        moving = ids_of(survivors(game, self.counters))
        firers = {each.location: each.id for each in units_behind(game, game.named(action.counters))}
        again = replace(self, shots=(*self.shots, *firers.values()))
        return game.then(replace(action, moving=moving, exposure=exposure, came_from=self.came_from), again)


def snap_shot_named(game: Game, ids: tuple[CounterId, ...], step: Step) -> Game:
    """A Known defender who has lost sight of Infantry may still see the hexside it crossed (A8.15)."""
    origin, to, movers = step.origin.location, step.to.location, game.named(ids)
    pauses = game.first_fire and game.in_phase(Phase.MOVEMENT) and not game.agenda.holding_fire
    if not (pauses and movers[0].is_infantry and origin.hex != to.hex) or origin.place or to.place:
        return game
    if game.opponent is game.player.enemy:  # The opponent takes no Snap Shots.
        return game
    if is_covered(game, movers[0], to) or not is_covered(game, movers[0], origin):
        return game
    kind = "no_snap_shot" if game.opponent else "snap_shot"  # The opponent would not wait for one.
    return report(game, kind, movers, hexside=f"{origin.hex}-{to.hex}")
