"""A DC explodes: at once, or in the Advancing Fire Phase if it was Placed (A23.4)."""

from dataclasses import dataclass

from kakazu_gt.game.decisions import Faces, Opening
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.location import location_words
from kakazu_gt.game.primed import Delivery, Primed
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.view import seen_by
from kakazu_gt.play.combat.armor.collateral import Collateral
from kakazu_gt.play.combat.armor.kill_roll import KillRoll
from kakazu_gt.play.combat.demolition.targets_and_markers import residual_of
from kakazu_gt.play.combat.results.attacks import attacks_told, seen_and_unseen
from kakazu_gt.play.combat.results.explosions import explosion_resolved
from kakazu_gt.play.combat.results.task_order import PartOfAttack
from kakazu_gt.play.combat.snipers.waking import sniper_may_wake
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.play.revealing import reveal_cover
from kakazu_gt.play.sums import roll_sum
from kakazu_gt.rules.combat.armor.small_arms import CREW_EXPOSED
from kakazu_gt.rules.combat.armor.to_kill import VehicleHit
from kakazu_gt.rules.combat.defensive.first_fire import movers_seen
from kakazu_gt.rules.combat.demolition.dc_attacks import DC, afv_under, blast_attacks, explosion_of_charge
from kakazu_gt.rules.combat.demolition.vehicle_targets import (
    OPTIMAL,
    POOR,
    SUCCESSFUL,
    charge_hit,
    facing_met,
    position_drms,
    rolls_for_facing,
)
from kakazu_gt.rules.combat.fire.cover import units_at
from kakazu_gt.rules.combat.fire.ift import Attack, Factor, result
from kakazu_gt.rules.combat.fire.line_of_fire import line_of_fire
from kakazu_gt.rules.combat.results.explosions import demolishes
from kakazu_gt.rules.ruling import Note, total

_OFF_TARGET = Factor(0.5, Note("it missed the AFV that it was meant for", "C7.346"))


def detonation(
    game: Game, blasts: tuple[Primed, ...], side: Side | None, opening: Opening | None = None
) -> Task:
    """A DC that is meant for an AFV has its Position DR first (C7.346)."""
    if side and afv_under(game, blasts[0], side):
        return PositionCharge(blasts, side, opening)
    return Explode(blasts, side, opening)


@dataclass(frozen=True)
class PositionCharge(PartOfAttack):
    """The Position DR says what armor a DC meets, and whether on the hull or the turret (C7.346)."""

    blasts: tuple[Primed, ...]
    side: Side
    opening: Opening | None = None

    def carry_out(self, game: Game) -> Game:
        primed, die = self.blasts[0], 1
        if not (afv := afv_under(game, primed, self.side)):
            return game.then(Explode(self.blasts, self.side, self.opening))
        if rolls_for_facing(afv, primed):
            game, (die,) = roll(
                game, "Target Facing: 1-2 the rear, 3-4 the side, 5-6 the front", 1, side=self.side
            )
            game = report(game, "dc_facing", dice=(die,), facing=facing_met(afv, primed, die=die).value)
        drms = position_drms(game, afv, primed, die)
        game, faces = roll(
            game, f"The DC's Position DR: {SUCCESSFUL - total(drms)} or less succeeds", 2, side=self.side
        )
        final = sum(faces) + total(drms)
        grades = {OPTIMAL: "optimally positioned", SUCCESSFUL: "positioned", POOR: "poorly positioned"}
        outcome = next((words for most, words in grades.items() if final <= most), "it misses")
        lines = roll_sum(faces, drms, f"needing {SUCCESSFUL} or less", "C7.346")
        game = report(
            game, "dc_position", [afv], dice=faces, drm=total(drms), outcome=outcome, sum_lines=lines
        )
        hit = charge_hit(afv, primed, final, faces[0] < faces[1], die)
        return game.then(Explode(self.blasts, self.side, self.opening, hit=hit, astray=final > POOR))


@dataclass(frozen=True)
class Explode(PartOfAttack):
    """The first of a DC's `blasts` is rolled for, and then the rest, each with its own DR (A23.6).

    Only the `first` DR can fail. It is also the To Kill DR of any `hit`. A DC that goes `astray` does nothing
    to its AFV or those in it. The DC of no `side` is imagined, and harms nobody.
    """

    blasts: tuple[Primed, ...]
    side: Side | None = None
    opening: Opening | None = None
    first: bool = True
    hit: VehicleHit | None = None
    astray: bool = False

    def carry_out(self, game: Game) -> Game:
        primed, *others = self.blasts
        game = reveal_cover(game, primed.at.hex) if self.side else game
        game, faces = roll(
            game, f"The DC explodes in {location_words(game.board, primed.at)}", 2, side=self.side
        )
        if self.first and (rule := self._failure(game, primed, faces)):
            return report(game, "dc_fails", dice=faces, rule=rule)
        afv, attacks = afv_under(game, primed, self.side), self._attacks(game, primed)
        if others:
            game = game.then(Explode(tuple(others), self.side, first=False))
        if self.opening:
            game = game.then(*residual_of(game, attacks[0], line_of_fire(game, primed.origin, primed.at)))
        told = [each for each in attacks if each.targets or not afv]
        unseen = primed.delivery is Delivery.THROWN_BACK and not units_at(
            seen_by(game, self._enemy), primed.at
        )
        game = attacks_told(game, told, faces, self.side, "dc_attack", secret=self.side if unseen else None)
        if not self.side:
            why = demolishes(game, explosion_of_charge(primed), attacks[0], faces)
            return (
                report(game, "dc_would_demolish", what=primed.at.place.value, rule=why.rule) if why else game
            )
        game = explosion_resolved(
            sniper_may_wake(game, faces, self.side), attacks, explosion_of_charge(primed), faces
        )
        if afv and self.hit:
            return game.then(KillRoll(afv.id, self.side, self.hit, faces))
        if afv and not self.astray:
            return game.then(Collateral(afv.id, result(DC, sum(faces) + CREW_EXPOSED.amount)))
        return game

    @property
    def _enemy(self) -> Side | None:
        return self.side.enemy if self.side else None

    def _failure(self, game: Game, primed: Primed, faces: Faces) -> str:
        """This is the rule by which it fails, if it does. Each enemy with a Set DC makes that likelier."""
        there = units_at(game, primed.at) if primed.delivery is Delivery.SET else []
        tampering = sum(each.is_infantry and each.side is self._enemy for each in there)
        if sum(faces) + tampering < primed.fails_on:
            return ""
        return "A23.7" if primed.delivery is Delivery.SET else "A23.4"

    def _attacks(self, game: Game, primed: Primed) -> list[Attack]:
        def worked_out(known: Situation) -> list[Attack]:
            movers = movers_seen(known, self.opening) if self.opening else None
            halved = (_OFF_TARGET,) if self.astray else ()
            attacks = blast_attacks(known, primed, self.side, movers)
            return [each._replace(duds=False, factors=(*each.factors, *halved)) for each in attacks]

        if self.side:
            return seen_and_unseen(game, self.side, worked_out)
        return worked_out(seen_by(game, game.agenda.actor))


@dataclass(frozen=True)
class ExplodePlaced(Task):
    """The next DC that was Placed in this Player Turn explodes, and then the rest in their turn."""

    follows_snipers = True

    def carry_out(self, game: Game) -> Game:
        for charge in game.counters:
            primed = charge.gunnery.primed
            if charge.kind is Kind.WEAPON and primed and primed.delivery is Delivery.PLACED:
                game = report(game.without(charge), "dc_explodes", [charge.revealed()], at=primed.at)
                return game.then(detonation(game, (primed,), charge.side), self)
        return game
