"""An IFT result, as it falls on the units of one Location (A7.3)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.combat.results.checks import (
    MoraleCheck,
    TaskCheck,
    in_order_of_checking,
    leader_losses_queued,
)
from kakazu_gt.play.combat.results.gun_harm import GunHarm, gun_damaged, gun_destroyed
from kakazu_gt.play.combat.results.task_order import PartOfAttack
from kakazu_gt.play.combat.results.weapon_loss import RiskWeapon
from kakazu_gt.play.dummies import dummies_removed
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.ordnance.gun_crews import guns_of
from kakazu_gt.rules.combat.results.outcomes import Cause, after_kia_survived
from kakazu_gt.rules.position.watching import ANY_RANGE, watched
from kakazu_gt.rules.ruling import Note


class Shielded(NamedTuple):
    """A crew behind a gunshield takes this `result` if a K falls on another (C11.5)."""

    counter: CounterId
    result: str


@dataclass(frozen=True)
class TakeResult(PartOfAttack):
    """A result such as 2KIA, K/2, 1MC, NMC or PTC falls on these units, with all that follows from it.

    In their own Movement Phase they count as a moving stack, along with any others in `stack` (A10.2).
    Any result but that of mines `unmasks` a unit that the enemy sees (A12.14). A KIA needs its `column` to
    wreck weapons (A9.74).
    """

    counters: tuple[CounterId, ...]
    result: str
    stack: tuple[CounterId, ...] = ()
    unmasks: bool = True
    cause: Cause = Cause.ATTACK
    column: int | None = None
    to_guns: GunHarm = GunHarm.BULLETS
    shielded: tuple[Shielded, ...] = ()

    def carry_out(self, game: Game) -> Game:
        if self.unmasks:
            for unit in self._targets(game):
                if unit.is_secret and watched(game, unit.location, unit.side, game.counters, ANY_RANGE):
                    game = harm.concealment_lost(game, unit.id, f"by the {self.result}")
        kills = self.result.endswith("KIA") or self.result.startswith("K/")
        dummies = [each for each in self._targets(game) if each.is_dummy and (kills or not each.is_secret)]
        game = harm.broken_put_under_dm(dummies_removed(game, dummies), self.counters)  # A12.14
        if not (units := self._targets(game)):
            return game
        apart = self._apart(game, units)
        if self.result == "PTC":
            return game.then(*(TaskCheck(each.id, apart=apart) for each in in_order_of_checking(game, units)))
        if self.result.endswith("KIA"):
            return leader_losses_queued(game, self._killed(game, units), apart)
        if self.result.startswith("K/"):
            return leader_losses_queued(game, self._reduced(game, units, apart), apart)
        if self.result.endswith("MC"):
            return self._checking(game, units, apart)
        return game

    @property
    def _number(self) -> int:
        return _number_in(self.result)

    def _targets(self, game: Game) -> list[Counter]:
        return [each for each in game.counters if each.id in self.counters and each.is_infantry]

    def _apart(self, game: Game, units: Sequence[Counter]) -> tuple[CounterId, ...]:
        """Those who are not moving with the targets neither help them nor mind their losses (A10.2-.21)."""
        if not (units and harm.is_moving(game, units[0])):
            return ()
        moving = (*self.counters, *self.stack)
        return tuple(each.id for each in game.stacks[units[0].hex] if each.id not in moving)

    def _killed(self, game: Game, units: Sequence[Counter]) -> Game:
        """So many are eliminated, and the rest break without a roll (A7.301)."""
        game, hit = harm.random_selection(game, units, self._number)
        for unit in hit:
            game = self._guns_lost(game, unit)
            game = harm.eliminated(game, unit.id, Note(f"eliminated by the {self.result}", "A7.301"))
            if self.column:
                game = game.then(*(RiskWeapon(each.id, self.column) for each in unit.load))
            elif unit.load and not unit.is_secret:
                what = "whether the KIA wrecks its weapons"
                game = report(game, "to_judge", [unit], what=what, rule="A9.74")
        for unit in (each for each in units if each not in hit):
            game = harm.outcome_applied(game, unit.id, after_kia_survived(game, unit))
        return game

    def _reduced(self, game: Game, units: Sequence[Counter], apart: tuple[CounterId, ...]) -> Game:
        """One is Casualty Reduced, and then all but a SMC who was just wounded take the MC (A7.302)."""
        game, hit = harm.random_selection(game, units)
        for unit in hit:
            game = self._reduced_with_guns(game, unit)
        wounded = {each.id for each in hit if each.is_smc}
        return self._checking(
            game, [each for each in self._targets(game) if each.id not in wounded], apart, hit
        )

    def _guns_lost(self, game: Game, unit: Counter) -> Game:
        for gun in guns_of(game, unit):
            if self.to_guns is not GunHarm.BULLETS:
                game = gun_destroyed(game, gun, "a Direct Hit")
            elif self.column:
                game = game.then(RiskWeapon(gun.id, self.column))
        return game

    def _reduced_with_guns(self, game: Game, unit: Counter) -> Game:
        guns = [] if self.to_guns is GunHarm.BULLETS else guns_of(game, unit)
        if guns and self.to_guns is GunHarm.SOLID_SHOT:
            why = Note("eliminated with its Gun by the Direct Hit", "C11.52")
            return harm.eliminated(self._guns_lost(game, unit), unit.id, why)
        for gun in guns:
            game = gun_damaged(game, gun)
        return harm.casualty_reduced(game, unit.id)

    def _checking(
        self, game: Game, units: Sequence[Counter], apart: tuple[CounterId, ...], hit: Sequence[Counter] = ()
    ) -> Game:
        missed = {id: result for id, result in self.shielded if all(each.id != id for each in hit)}
        numbers = {
            each.id: _number_in(missed.get(each.id, self.result))
            for each in in_order_of_checking(game, units)
        }
        return game.then(*(MoraleCheck(id, number, self.cause, apart) for id, number in numbers.items()))


def _number_in(result: str) -> int:
    return next((int(each) for each in result if each.isdigit()), 0)
