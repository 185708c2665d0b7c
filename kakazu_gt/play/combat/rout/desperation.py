"""DM that comes of where a broken unit is, and not of an attack on it (A10.62)."""

from collections.abc import Sequence
from dataclasses import dataclass

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.location import Location
from kakazu_gt.game.state import Game, Task
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.combat.results.harm import put_under_dm
from kakazu_gt.rules.combat.rout.dangers import dangers_to


def desperation_settled(game: Game) -> Game:
    """A broken unit comes under DM as soon as a Known armed enemy is ADJACENT."""
    for unit in _broken_without_dm(game):
        around = (each for hex in (unit.hex, *unit.hex.neighbours()) for each in game.stacks.get(hex, ()))
        known = (each for each in around if each.is_unit and not each.is_secret)
        if not (unit.side and any(each.side is unit.side.enemy for each in known)):
            continue
        if enemy := dangers_to(game, unit.side).beside(unit.location):
            game = put_under_dm(game, unit, f"ADJACENT to the Known enemy in {enemy.hex}")
    return game


def passed_by(game: Game, movers: Sequence[Counter], path: Sequence[Location]) -> Game:
    """An enemy who only passes a broken unit also puts it under DM."""
    for unit in _broken_without_dm(game):
        near = [at for at in path if at.hex.range_to(unit.hex) <= 1]
        if near and unit.side and unit.side is not movers[0].side:
            dangers = dangers_to(game, unit.side)
            known = [each for each in dangers.armed if any(each.id == mover.id for mover in movers)]
            if any(dangers.is_adjacent(unit.location, each.at(at)) for each in known for at in near):
                game = put_under_dm(game, unit, "as a Known enemy comes ADJACENT")
    return game


@dataclass(frozen=True)
class CaughtInTheOpen(Task):
    """A broken unit that starts the Rout Phase in an enemy's field of fire comes under DM."""

    def carry_out(self, game: Game) -> Game:
        for unit in _broken_without_dm(game):
            if unit.side and (enemy := dangers_to(game, unit.side).covering(unit.location)):
                game = put_under_dm(game, unit, f"in Open Ground under the fire of {enemy.hex}")
        return game


def _broken_without_dm(game: Game) -> list[Counter]:
    broken = (each for each in game.counters if Status.BROKEN in each.status)
    return [each for each in broken if game.turn and each.on_map and not each.has(Status.DM)]
