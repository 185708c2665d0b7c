"""An attack as it falls on a landing craft, and then on its crew and Passengers (G12.6-.679)."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import GunType, Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.game.units import VehicleType
from kakazu_gt.play.combat.armor.vehicle_harm import check_drms, crew_check
from kakazu_gt.play.combat.craft import craft_harm
from kakazu_gt.play.combat.results import harm
from kakazu_gt.play.combat.results.ift_results import TakeResult
from kakazu_gt.play.combat.results.task_order import PartOfAttack
from kakazu_gt.play.counter_lists import ids_of
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.armor.crews import type_of
from kakazu_gt.rules.combat.craft.damage import CraftBlow
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.ruling import Note

_ROOMY = 40  # In a craft of this many PP, only some of the Passengers are struck (G12.678).


@dataclass(frozen=True)
class StrikeCraft(PartOfAttack):
    """Any attack damages a craft by this task. If it is still afloat, those aboard suffer next."""

    counter: CounterId
    blow: CraftBlow

    def carry_out(self, game: Game) -> Game:
        if self.counter not in game.by_id:
            return game
        blow = self.blow
        game = craft_harm.damage(game, self.counter, blow.points, Note(blow.how, blow.rule), blow.sets_ablaze)
        if not (craft := game.by_id.get(self.counter)):
            return game
        for tall in (each for each in passengers(game, craft) if blow.high and _stands_tall(each)):
            what = "whether this high hit strikes it instead of the craft"
            game = report(game, "to_judge", [tall], what=what, rule="G12.65")
        game = self._passengers_struck(game, craft) if blow.column else game
        if not blow.harms_crew or craft.has(Status.WRECKED):
            return game
        return game.then(CraftCrewCheck(craft.id, blow.crew))

    def _passengers_struck(self, game: Game, craft: Counter) -> Game:
        aboard, outcome = passengers(game, craft), self.blow.passengers
        for heavy in (each for each in aboard if self._endangers(each)):
            what = f"a Collateral Attack on it, with DR {self.blow.original + self.blow.drm},"
            game = report(game, "to_judge", [heavy], what=what, rule="G12.67")
        men: Sequence[Counter] = [each for each in aboard if each.is_infantry]
        if not (men and self.blow.harms_passengers):
            return game
        game = report(game, "passengers_struck", [craft], column=self.blow.column, result=outcome)
        if type_of(craft).capacity >= _ROOMY and not self.blow.through_ramp:
            game, men = harm.random_selection(game, men)
        return game.then(TakeResult(ids_of(men), outcome, column=self.blow.column))

    def _endangers(self, passenger: Counter) -> bool:
        """Bullets do nothing to an AFV that is aboard (G12.671)."""
        if passenger.is_vehicle:
            return self.blow.pierces or not type_of(passenger).armored
        return passenger.kind is Kind.GUN


@dataclass(frozen=True)
class CraftCrewCheck(PartOfAttack):
    """A craft's crew takes an IFT `result`. Whatever would break or kill it only Stuns it (G12.111)."""

    counter: CounterId
    result: str

    def carry_out(self, game: Game) -> Game:
        if not (craft := game.by_id.get(self.counter)):
            return game
        if self.result.endswith("MC"):
            drms = check_drms(self.result)
            game, _, margin = crew_check(game, craft, self.result, drms)
            if margin >= 0:
                return game
        return craft_harm.stun(game, craft.id, f"the {self.result}")


def _stands_tall(passenger: Counter) -> bool:
    """A vehicle or Gun shows above the craft's sides unless it is a small target (G12.65)."""
    return isinstance(passenger.type, VehicleType | GunType) and (passenger.type.target_size or 0) <= 0
