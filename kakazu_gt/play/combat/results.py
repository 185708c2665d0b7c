"""An IFT result, as it falls on the units of one Location (A7.3)."""

from dataclasses import dataclass

from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat import harm
from kakazu_gt.play.combat.heat_of_battle import HeatOfBattle
from kakazu_gt.play.combat.snipers import sniper_may_wake
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.morale import morale_of


@dataclass(frozen=True)
class TakeResult(Task):
    """A result such as 2KIA, K/2, 1MC, NMC or PTC falls on these units, with all that follows from it."""

    counters: tuple[CounterId, ...]
    result: str

    def carry_out(self, game: Game) -> Game:
        units = [each for each in game.counters if each.id in self.counters and each.is_infantry]
        ids = [each.id for each in sorted(units, key=lambda each: not each.is_leader)]
        if self.result == "PTC":
            return game.then(*(TaskCheck(each) for each in ids))
        if self.result.endswith("MC"):
            return game.then(*(MoraleCheck(each, int(self.result[0].replace("N", "0"))) for each in ids))
        if self.result.startswith("K/"):
            game, hit = harm.random_selection(game, units)
            for each in hit:
                game = harm.casualty_reduced(game, each.id)
            return game.then(*(MoraleCheck(each, int(self.result[2])) for each in ids))
        if self.result.endswith("KIA"):
            game, hit = harm.random_selection(game, units, int(self.result[0]))
            for each in units:
                game = harm.eliminated(game, each.id) if each in hit else harm.broken(game, each.id)
        return game


@dataclass(frozen=True)
class MoraleCheck(Task):
    """One unit takes a MC, with a DRM of `level` and any leader's, and what comes of it is applied."""

    counter: CounterId
    level: int = 0

    def carry_out(self, game: Game) -> Game:
        if not (unit := game.by_id.get(self.counter)):
            return game
        check, morale = f"{self.level or 'N'}MC", morale_of(game, unit)
        game, faces = roll(game, f"{unit.title}, {check}", 2, [unit])
        final = sum(faces) + self.level
        kind = "check_passed" if final <= morale else "check_failed"
        game = report(game, kind, [unit], check=check, dice=faces, drm=self.level, rule="A10.1")
        game = sniper_may_wake(game, faces, unit.side)
        if final > morale:
            game = (harm.casualty_reduced if unit.has(Status.BROKEN) else harm.broken)(game, unit.id)
        elif final == morale and not unit.has(Status.BROKEN):
            game = harm.pinned(game, unit.id)
        return game.then(HeatOfBattle(unit.id)) if sum(faces) == 2 else game


@dataclass(frozen=True)
class TaskCheck(Task):
    """One unit takes a Pin Task Check, with a DRM of `level` and any leader's. It is pinned if it fails."""

    counter: CounterId
    level: int = 0

    def carry_out(self, game: Game) -> Game:
        unit = game.by_id.get(self.counter)
        if not unit or unit.has(Status.BROKEN):
            return game
        game, faces = roll(game, f"{unit.title}, PTC", 2, [unit])
        passed = sum(faces) + self.level <= morale_of(game, unit)
        kind = "check_passed" if passed else "check_failed"
        game = report(game, kind, [unit], check="PTC", dice=faces, drm=self.level, rule="A7.305")
        game = sniper_may_wake(game, faces, unit.side)
        return game if passed else harm.pinned(game, unit.id)
