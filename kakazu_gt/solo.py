"""Making a fresh game of a scenario, in which the program has set up the Japanese."""

import secrets
from dataclasses import replace
from itertools import pairwise

from kakazu_gt.errors import BadInput
from kakazu_gt.game.events import NOTE, Event, Log
from kakazu_gt.game.forces import force_words
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.temperament import Temperament
from kakazu_gt.opponent import set_up_defence
from kakazu_gt.play.record import Record
from kakazu_gt.play.setup.groups import SetUpGroup
from kakazu_gt.rules.design.scenario_errors import Fault, Unplayable
from kakazu_gt.rules.reinforcements import still_to_set_up
from kakazu_gt.rules.special import gt

HIGHEST_SEED = 999_999_999
_DEFENDER = Side.JAPANESE


def solo_game(scenario: Game, seed: int | None = None, temperament: Temperament | None = None) -> Record:
    """The Americans wait in their trays. The defence comes before the record's start, and so is never undone.

    The same scenario and `seed` give the same defence and dice. With no seed, each game is different.
    """
    seed = 1 + secrets.randbelow(HIGHEST_SEED) if seed is None else seed
    if not 0 <= seed <= HIGHEST_SEED:
        raise BadInput(f"A seed is a whole number from 0 to {HIGHEST_SEED:,}.")
    game = replace(scenario, seed=seed, rolls=0, log=Log(), view=_DEFENDER.enemy, opponent=_DEFENDER)
    game = replace(game, temperament=temperament or game.temperament)
    if gt.is_campaign(game):
        game = replace(game, card=replace(game.card, period=1))
    setup = Record(game)
    set_up_defence(setup)
    game = replace(setup.game, log=_log_with_reasons(setup))
    _check_all_set_up(game, _DEFENDER)
    return Record(replace(game, alerts=False, first_fire=True))


def set_up_attackers(record: Record) -> None:
    """The Americans who begin on the map are set up for their player, who may undo it."""
    for action in _groups_to_set_up(record.game, _DEFENDER.enemy):
        record.act(action, action.side)
    _check_all_set_up(record.game, _DEFENDER.enemy)


def _log_with_reasons(setup: Record) -> Log:
    """Each step is followed by its reason, which the attacker can read only in the replay."""
    events = list[Event]()
    for before, after in pairwise(setup.entries):
        events += after.log.since(len(before.log))
        events.append(Event(NOTE, after.why, veiled={_DEFENDER.enemy: None}, follows=True))
    return Log.of(events)


def _groups_to_set_up(game: Game, side: Side) -> list[SetUpGroup]:
    return [SetUpGroup(side, each.group.name) for each in still_to_set_up(game) if each.side is side]


def _check_all_set_up(game: Game, side: Side) -> None:
    for each in still_to_set_up(game):
        if each.side is side:
            group = each.group
            keys = side, "groups", game.scenario.of(side).groups.index(group)
            why = f"{group.name} does not fit in {group.setup}: no place for {force_words(each.troops)}."
            raise Unplayable(Fault(keys, why))
