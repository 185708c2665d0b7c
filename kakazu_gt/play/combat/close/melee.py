"""How a Melee begins and ends (A11.15, A11.16)."""

from dataclasses import dataclass, replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.results.harm import eliminated
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.close.contact import fighters, holders_of


@dataclass(frozen=True)
class EndCombat(Task):
    """Broken units that did not get out of a Melee are lost, and all who remain in contact are held."""

    at: Location

    def carry_out(self, game: Game) -> Game:
        for unit in fighters(game, self.at):
            if unit.has(Status.BROKEN) and unit.has(Status.MELEE) and holders_of(game, unit):
                game = eliminated(report(game, "trapped_in_melee", [unit]), unit.id)
        units = [each.having(fought=True) for each in fighters(game, self.at)]
        held = [_held(each) for each in units if each.is_infantry and holders_of(game, each)]
        game = game.changed(*map(_freed, units)).changed(*held)
        if not held:
            return game
        kind = "Hand-to-Hand Melee" if any(each.has(Status.HAND_TO_HAND) for each in held) else "Melee"
        return report(game, "melee", at=self.at, melee=kind)


def melees_settled(before: Game, game: Game) -> Game:
    """A unit is freed when its last enemy goes, and is held as soon as it loses its “?” in a Melee."""
    if not any(each.has(Status.MELEE) for each in game.counters):
        return game
    freed, caught = [], []
    for unit in game.counters:
        if not (was := before.by_id.get(unit.id)) or not unit.is_unit:
            continue
        if unit.has(Status.MELEE):
            if holders_of(before, was) and not holders_of(game, unit):
                freed.append(_freed(unit))
        elif was.is_secret and unit.is_infantry and _is_in_a_melee(game, unit):
            caught.append(unit.marked(Status.MELEE))
    game = game.changed(*freed, *caught)
    return report(game, "melee_ends", freed) if freed else game


def _is_in_a_melee(game: Game, unit: Counter) -> bool:
    return any(each.has(Status.MELEE) for each in holders_of(game, unit))


def _held(unit: Counter) -> Counter:
    """A unit that is held in Melee comes down off its Crest (B20.94)."""
    if unit.location.place is Place.CREST:
        unit = replace(unit.at(Location(unit.hex)), facing=0)
    return unit.marked(Status.MELEE)


def _freed(unit: Counter) -> Counter:
    return unit.marked(Status.MELEE, Status.HAND_TO_HAND, on=False)
