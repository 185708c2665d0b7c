"""What can be done to one unit. Each function logs it and scores it, and ignores a unit that has gone."""

from collections.abc import Sequence
from dataclasses import replace

from kakazu_gt.game.catalogue import counter_types
from kakazu_gt.game.counters import Counter
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play import counter_edits
from kakazu_gt.play.casualties import Eliminate, credited
from kakazu_gt.play.decisions import roll
from kakazu_gt.play.narration import report
from kakazu_gt.rules.combat.morale import face_of
from kakazu_gt.rules.combat.victory_points import worth


def eliminated(game: Game, id: CounterId) -> Game:
    """The unit's weapons stay where it fell (A4.431)."""
    return Eliminate((id,)).carry_out(game) if id in game.by_id else game


def casualty_reduced(game: Game, id: CounterId) -> Game:
    """A squad becomes a half-squad, a half-squad or crew is eliminated, and a SMC is wounded (A7.302)."""
    if not (unit := game.by_id.get(id)):
        return game
    if unit.is_smc:
        return wounded(game, id)
    half = face_of(unit).half_squad
    return _becomes(game, unit, half) if half else eliminated(game, id)


def wounded(game: Game, id: CounterId) -> Game:
    """The Wound Severity dr is rolled at once: 5 or more kills (A17.11)."""
    if not (unit := game.by_id.get(id)):
        return game
    game, (die,) = roll(game, f"{unit.title}, Wound Severity", 1, [unit])
    if die + unit.has(Status.WOUNDED) >= 5:
        return eliminated(game, id)
    return counter_edits.edited(game, "marked", [unit.marked(Status.WOUNDED)], status=Status.WOUNDED)


def broken(game: Game, id: CounterId) -> Game:
    """The unit breaks, under DM (A10.62)."""
    if not (unit := game.by_id.get(id)):
        return game
    after = counter_edits.broken(unit).marked(Status.DM)
    return counter_edits.edited(game, "marked", [after], status=Status.BROKEN)


def pinned(game: Game, id: CounterId) -> Game:
    unit = game.by_id.get(id)
    if not unit or unit.has(Status.BERSERK, Status.PINNED):
        return game
    return counter_edits.edited(game, "marked", [unit.marked(Status.PINNED)], status=Status.PINNED)


def replaced(game: Game, id: CounterId) -> Game:
    """The unit is Replaced by one of the next lower quality, if there is one (A19.13)."""
    unit = game.by_id.get(id)
    return _becomes(game, unit, face_of(unit).replacement) if unit and face_of(unit).replacement else game


def random_selection(game: Game, units: Sequence[Counter], count: int = 1) -> tuple[Game, list[Counter]]:
    """A die is rolled for each unit in turn. The `count` highest are picked, and any that tie (A.9)."""
    if len(units) <= count:
        return game, list(units)
    dice = []
    for unit in units:
        game, (die,) = roll(game, f"Random Selection, for {unit.title}", 1, [unit])
        dice.append(die)
    least = sorted(dice)[-count]
    return game, [unit for unit, die in zip(units, dice, strict=True) if die >= least]


def _becomes(game: Game, unit: Counter, type: str) -> Game:
    assert unit.side
    after = replace(unit, type=counter_types()[type])
    game = report(game.changed(after), "reduced", [after], before=[unit], was=unit.type.label)
    return credited(game, unit.side.enemy, worth(unit) - worth(after))
