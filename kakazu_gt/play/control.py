"""Keeping the record of Control, as it is and as each side believes it to be (A26.1)."""

from dataclasses import replace

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.score import Control, Witness
from kakazu_gt.game.state import Game
from kakazu_gt.hexgrid import Hex
from kakazu_gt.play.narration import report
from kakazu_gt.rules.victory.control import cave_occupier, control_at_the_start, occupier
from kakazu_gt.rules.victory.goals import victory_hexes


def control_begun(game: Game) -> Game:
    """Play begins. A later Assault Period keeps the Control that the last one left (CG3)."""
    if game.card.period <= 1:
        game = control_declared(game, control_at_the_start(game))
    return control_settled(replace(game, counters=()), game)


def control_declared(game: Game, control: Control) -> Game:
    return replace(game, score=replace(game.score, control=control, beliefs=()))


def control_settled(before: Game, game: Game) -> Game:
    """Only the hexes that changed are looked at, and a witness notes only a change that he could see."""
    if not game.turn or (game.counters is before.counters and game.caves is before.caves):
        return game
    was, now = before.stacks, game.stacks
    hexes = {hex for hex in was.keys() | now.keys() if was.get(hex) != now.get(hex)}
    score = game.score.believing({each: _noted(before, game, hexes, each) for each in Witness})
    return game if score == game.score else replace(game, score=score)


def _noted(before: Game, game: Game, hexes: set[Hex], witness: Witness) -> Control:
    control = game.score.believed_by(witness)
    for hex in hexes:
        was, now = (occupier(each.stacks.get(hex, ()), witness) for each in (before, game))
        if was is not now and (side := now or was):
            control = control.gained(side, frozenset({hex}))
    for cave in game.caves:
        near = cave.exposed and (game.caves is not before.caves or {cave.hex, cave.location.ahead} & hexes)
        if near and (side := cave_occupier(game, cave, witness)):
            earlier = before.cave_named(cave.id)
            if not earlier or cave_occupier(before, earlier, witness) is not side:
                control = control.with_cave(cave.id, side)
    return control


def pillbox_named(game: Game, unit: Counter) -> Game:
    """A MMC that halts in a victory hex is told if only the pillbox keeps it from Control (A26.132)."""
    stack = game.stacks.get(unit.hex, ())
    if not (unit.side and any(each.kind is Kind.PILLBOX and not each.is_secret for each in stack)):
        return game
    witness, outside = Witness.of(unit.side), [each for each in stack if each.kind is not Kind.PILLBOX]
    wanted = victory_hexes(game) - game.score.believed_by(witness).of(unit.side)
    if unit.hex in wanted and occupier(outside, witness) is unit.side and not occupier(stack, witness):
        return report(game, "pillbox_untaken", [unit], secret=unit.side)
    return game
