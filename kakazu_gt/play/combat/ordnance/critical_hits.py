"""Choosing who takes a Critical Hit, without giving away those who are unseen (C3.74)."""

from collections.abc import Mapping, Sequence

from kakazu_gt.game.counters import Counter
from kakazu_gt.game.events import SumLine
from kakazu_gt.game.location import Location, location_words
from kakazu_gt.game.state import Game
from kakazu_gt.play.decisions import roll, roll_in_secret
from kakazu_gt.play.narration import report, secret_of
from kakazu_gt.rules.position.locations import outlook


def critically_hit(game: Game, struck: Sequence[Counter]) -> tuple[Game, list[Counter]]:
    """Random Selection picks a Location, and then the targets there that take the Critical Hit."""
    places: dict[Location, list[Counter]] = {}
    for each in struck:
        places.setdefault(outlook(game, each.location), []).append(each)
    names = [f"the Critical Hit, for {location_words(game.board, at)}" for at in places]
    game, dice = _dice_for(game, list(zip(names, places.values(), strict=True)))
    picked = []
    for there, die in zip(places.values(), dice, strict=True):
        if die == max(dice):
            game, here = _picked_among(game, there)
            picked += here
    return game, picked


def _picked_among(game: Game, units: Sequence[Counter]) -> tuple[Game, list[Counter]]:
    game, rolled = _dice_for(game, [(each.title, [each]) for each in units])
    dice = dict(zip((each.id for each in units), rolled, strict=True))
    picked = [each for each in units if dice[each.id] == max(rolled)]
    seen = [each for each in units if not each.is_secret]
    if len(seen) > 1 and any(each in seen for each in picked):
        game = _told(game, seen, picked, dice)
    if len(units) > 1 and len(seen) < len(units):
        game = _told(game, units, picked, dice)
    return game, picked


def _dice_for(game: Game, groups: Sequence[tuple[str, Sequence[Counter]]]) -> tuple[Game, list[int]]:
    """Each named group gets a die. Only those that both sides know to be needed may be real dice."""
    if len(groups) < 2:
        return game, [0] * len(groups)
    seen = [[each for each in units if not each.is_secret] for _, units in groups]
    dice = []
    for (name, _), known in zip(groups, seen, strict=True):
        if known and sum(map(bool, seen)) > 1:
            game, (die,) = roll(game, f"Random Selection, for {name}", 1, known)
        else:
            game, (die,) = roll_in_secret(game, 1)
        dice.append(die)
    return game, dice


def _told(game: Game, units: Sequence[Counter], picked: Sequence[Counter], dice: Mapping[str, int]) -> Game:
    """If any of the units is unseen, only its owner is told."""
    lines = [SumLine(str(dice[each.id]), each.title, "A.9") for each in units]
    secret = secret_of(*units)
    named = [each for each in picked if each in units]
    return report(game, "selected", named, secret=secret, dice=(max(dice.values()),), sum_lines=lines)
