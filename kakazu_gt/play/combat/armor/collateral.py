"""A Collateral Attack, as it falls on those who are exposed in a vehicle (D.8)."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.armor import vehicle_harm
from kakazu_gt.play.combat.armor.vehicle_harm import check_drms
from kakazu_gt.play.combat.concealment.loss import seen_under_attack
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.combat.results.checks import leader_losses_queued
from kakazu_gt.play.combat.results.ift_results import TakeResult
from kakazu_gt.play.combat.results.task_order import PartOfAttack
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.armor.crews import has_crew
from kakazu_gt.rules.combat.armor.small_arms import exposed_in
from kakazu_gt.rules.combat.fire.ift import NO_EFFECT
from kakazu_gt.rules.combat.results.outcomes import after_kia_survived
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.ruling import Note


@dataclass(frozen=True)
class Collateral(PartOfAttack):
    """An IFT result falls on those who are exposed in a vehicle (D.8).

    A crew behind armor is Stunned or Recalled. One that is `unprotected` suffers as Infantry does (D5.311).
    """

    counter: CounterId
    result: str
    unprotected: bool = False

    def carry_out(self, game: Game) -> Game:
        if self.counter not in game.by_id or self.result == NO_EFFECT:
            return game
        vehicle = game.by_id[self.counter]
        targets = exposed_in(game, vehicle)
        if self.unprotected:
            targets = [vehicle] if has_crew(vehicle) else []
            targets += [each for each in passengers(game, vehicle) if each.is_infantry]
        if self.result == "PTC":
            targets = [e for e in targets if not e.has(Status.BROKEN, Status.CREW_BROKEN, Status.CREW_PINNED)]
        if not targets:
            return game
        game = seen_under_attack(game, [vehicle.id], Note(f"a {self.result} in enemy sight", "A12.14"))
        game = report(game, "collateral", game.named([vehicle.id]), before=[vehicle], result=self.result)
        if vehicle not in targets:
            return game.then(TakeResult(ids_of(targets), self.result))
        if self.result.endswith("KIA"):
            return leader_losses_queued(game, self._killed(game, targets))
        if self.result.startswith("K/"):
            return leader_losses_queued(game, self._reduced(game, targets))
        return self._checking(game, targets, self.result)

    def _killed(self, game: Game, targets: Sequence[Counter]) -> Game:
        """So many are eliminated, and the rest break without a roll (A7.301)."""
        game, hit = harm.random_selection(game, targets, int(self.result.removesuffix("KIA")))
        for each in targets:
            if each.is_vehicle:
                befalls = _crew_lost if each in hit else _crew_shaken
                game = befalls(game, each.id, self.unprotected, f"the {self.result}")
            elif each in hit:
                game = harm.eliminated(game, each.id, Note(f"eliminated by the {self.result}", "A7.301"))
            else:
                game = harm.outcome_applied(game, each.id, after_kia_survived(game, each))
        return game

    def _reduced(self, game: Game, targets: Sequence[Counter]) -> Game:
        """One is Casualty Reduced, and the others, with what is left of a squad, take the MC (A7.302)."""
        game, hit = harm.random_selection(game, targets)
        for each in hit:
            if each.is_vehicle:
                game = _crew_lost(game, each.id, self.unprotected, f"the {self.result}")
            else:
                game = harm.casualty_reduced(game, each.id)
        rest = [each for each in targets if not (each in hit and (each.is_vehicle or each.is_smc))]
        return self._checking(game, rest, f"{self.result.removeprefix('K/')}MC")

    def _checking(self, game: Game, targets: Sequence[Counter], check: str) -> Game:
        if aboard := tuple(each.id for each in targets if each.is_infantry and each.id in game.by_id):
            game = game.then(TakeResult(aboard, check))
        crewed = any(each.is_vehicle for each in targets)
        return game.then(CrewCheck(self.counter, check, self.unprotected)) if crewed else game


@dataclass(frozen=True)
class CrewCheck(PartOfAttack):
    """A vehicle's crew takes a `check`, which is a PTC, NMC or #MC (D5.34, A7.82)."""

    counter: CounterId
    check: str
    unprotected: bool = False

    def carry_out(self, game: Game) -> Game:
        vehicle = game.by_id.get(self.counter)
        if not (vehicle and has_crew(vehicle)):
            return game
        drms = check_drms(self.check)
        game, original, margin = vehicle_harm.crew_check(game, vehicle, self.check, drms)
        if self.check == "PTC":
            return game if margin >= 0 else vehicle_harm.pin_crew(game, vehicle.id)
        if original == 12:
            return _crew_lost(game, vehicle.id, self.unprotected, "a Casualty MC")
        if margin < 0:
            return _crew_shaken(game, vehicle.id, self.unprotected, f"the {self.check}")
        return game if margin else vehicle_harm.pin_crew(game, vehicle.id)


def _crew_lost(game: Game, id: CounterId, unprotected: bool, cause: str) -> Game:
    if unprotected:
        return vehicle_harm.kill_crew(game, id, Note(f"Abandoned, its crew eliminated by {cause}", "D5.311"))
    return vehicle_harm.stun(game, id, recall=True, why=Note(f"Stunned by {cause}", "D5.341"))


def _crew_shaken(game: Game, id: CounterId, unprotected: bool, cause: str) -> Game:
    """A crew that breaks when it is already broken is eliminated (A10.3)."""
    if not unprotected:
        return vehicle_harm.stun(game, id, why=Note(f"Stunned by {cause}", "D5.34"))
    if game.by_id[id].has(Status.CREW_BROKEN):
        return _crew_lost(game, id, unprotected, cause)
    return vehicle_harm.break_crew(game, id, Note(f"stops, its crew broken by {cause}", "D5.311"))
