"""What befalls a craft by itself: its Blaze burns, its ramp moves, and its empty wreck is left."""

from dataclasses import dataclass, replace

from kakazu_gt.game.catalogue import counter_type
from kakazu_gt.game.counters import Counter, new_counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.craft import craft_harm
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.armor.crews import type_of
from kakazu_gt.rules.landing.manifest import passengers
from kakazu_gt.rules.ruling import Note


def blaze_tasks(game: Game) -> list[Task]:
    return [Burn(each.id) for each in game.counters if each.is_burning and not each.has(Status.WRECKED)]


@dataclass(frozen=True)
class Burn(Task):
    """A Blaze that has taken hold does a Damage Point in each Advancing Fire Phase (G12.68)."""

    counter: CounterId

    def carry_out(self, game: Game) -> Game:
        return craft_harm.damage(game, self.counter, 1, Note("it burns", "G12.68"))


@dataclass(frozen=True)
class CraftRecover(Task):
    """As a Player Turn ends, a craft's Stun turns to +1, and a new Blaze takes hold (G12.111, G12.68)."""

    def carry_out(self, game: Game) -> Game:
        for craft in [each for each in game.counters if each.is_craft]:
            after = replace(craft, damage=replace(craft.damage, new_blaze=False))
            game = game.changed(after.marked(Status.STUNNED, on=False))
            if craft.has(Status.STUNNED):
                game = report(game, "craft_stun_ends", [after], drm=craft.damage.stuns)
        return game


def craft_settled(before: Game, game: Game) -> Game:
    """Each craft's ramp is lowered or raised as it should be, and each wreck is cleared."""
    for craft in [each for each in game.counters if each.is_craft]:
        down = craft.is_beached and (craft.has(Status.RAMP_DOWN) or _ramp_used(before, game, craft))
        if down != craft.has(Status.RAMP_DOWN):
            game = game.changed(craft.marked(Status.RAMP_DOWN, on=down))
        if craft.has(Status.WRECKED):
            game = _wreck_cleared(game, craft)
    return game


def _ramp_used(before: Game, game: Game, craft: Counter) -> bool:
    """The ramp drops for the first Passenger to get on or off in play (G12.41)."""
    if not (game.turn and type_of(craft).ramp):
        return False
    both = ((before.by_id.get(each.id), each) for each in game.counters if each.is_unit)
    return any(then and (then.aboard == craft.id) != (now.aboard == craft.id) for then, now in both)


def _wreck_cleared(game: Game, craft: Counter) -> Game:
    """Loose weapons are lost (G12.691). With nobody aboard, the craft is a wreck like any other."""
    if loose := [each for each in passengers(game, craft) if each.kind is Kind.WEAPON]:
        game = report(game.without(*loose), "washed_away", loose)
    if passengers(game, craft):
        return game
    wreck = counter_type("burning-wreck" if craft.has(Status.ABLAZE) else "wreck")
    return game.without(craft).added(new_counter(wreck, Location(craft.hex), None))
