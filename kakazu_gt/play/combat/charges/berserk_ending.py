"""How a berserk unit returns to normal by killing (A15.46)."""

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.phases import Phase
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.charges.berserk import has_closed


def berserkers_settled(before: Game, game: Game) -> Game:
    """A unit stops being berserk when the last Known enemy in the unit's Location is eliminated."""
    if game.counters is before.counters or not game.in_phase(Phase.ADVANCING_FIRE, Phase.CLOSE_COMBAT):
        return game
    sated = [each for each in game.counters if each.has(Status.BERSERK) and _has_killed(before, game, each)]
    for unit in sated:
        calm = unit.marked(Status.BERSERK, on=False)
        game = report(game.changed(calm), "frenzy_ends", [calm], why="with its enemy dead")
    return game


def _has_killed(before: Game, game: Game, unit: Counter) -> bool:
    enemies = (
        each for each in before.stacks.get(unit.hex, ()) if each.is_unit and each.side is not unit.side
    )
    fell = any(each.id not in game.by_id for each in enemies)
    return fell and has_closed(before, unit) and not has_closed(game, unit)
