"""Making a fresh game of a scenario, in which the program has set up the Japanese."""

import secrets
from contextlib import suppress
from dataclasses import replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.catalogue import dummy_type
from kakazu_gt.game.equipment import Kind
from kakazu_gt.game.events import Log
from kakazu_gt.game.forces import Troops, force_words, one_by_one, without
from kakazu_gt.game.ids import CounterId
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.statuses import Status
from kakazu_gt.play.counter_edits import Mark
from kakazu_gt.play.dealing import Deal, stand_in
from kakazu_gt.play.defence import SetUpDefence
from kakazu_gt.play.engine import apply
from kakazu_gt.play.groups import SetUpGroup
from kakazu_gt.play.record import Record
from kakazu_gt.rules.bounds import play_area
from kakazu_gt.rules.cave_sites import cave_sites
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.position.field import board_of
from kakazu_gt.rules.reinforcements import still_to_set_up, zone_hexes
from kakazu_gt.rules.ruling import Refusal
from kakazu_gt.rules.scenario_checks import scenario_breaches
from kakazu_gt.rules.setup_advice import front_of
from kakazu_gt.rules.special import gt

HIGHEST_SEED = 999_999_999
_DEFENDER = Side.JAPANESE


def solo_game(scenario: Game, seed: int | None = None) -> Record:
    """The Americans wait in their trays. The defence comes before the record's start, and so is never undone.

    The same scenario and `seed` give the same defence and dice. With no seed, each game is different.
    """
    seed = 1 + secrets.randbelow(HIGHEST_SEED) if seed is None else seed
    if not 0 <= seed <= HIGHEST_SEED:
        raise BadInput(f"A seed is a whole number from 0 to {HIGHEST_SEED:,}.")
    game = replace(scenario, seed=seed, rolls=0, log=Log(), view=_DEFENDER.enemy, opponent=_DEFENDER)
    game = replace(game, alerts=True)  # The defence can then fire without being looked at.
    if gt.is_campaign(game):
        game = replace(game, card=replace(game.card, period=1))
    game = _with_mortars_manned(_with_caves(game))
    for action in _groups_to_set_up(game, _DEFENDER):
        game = apply(game, action, _DEFENDER)
    _check_all_set_up(game, _DEFENDER)
    game = _with_units_unseen(game)
    if game.tray_of(_DEFENDER):
        game = apply(game, SetUpGroup(_DEFENDER), _DEFENDER)
    return Record(game)


def set_up_attackers(record: Record) -> None:
    """The Americans who begin on the map are set up for their player, who may undo it."""
    for action in _groups_to_set_up(record.game, _DEFENDER.enemy):
        record.act(action, action.side)
    _check_all_set_up(record.game, _DEFENDER.enemy)


def _groups_to_set_up(game: Game, side: Side) -> list[SetUpGroup]:
    return [SetUpGroup(side, each.group.name) for each in still_to_set_up(game) if each.side is side]


def _check_all_set_up(game: Game, side: Side) -> None:
    for each in still_to_set_up(game):
        if each.side is side:
            group = each.group
            raise BadInput(
                f"{group.name} does not fit in {group.setup}: no place for {force_words(each.troops)}."
            )


def _with_caves(game: Game) -> Game:
    """Caves are dug in the setup zones, as many of the allowance as fit. A designer's own are left alone."""
    own, areas = game.scenario.of(_DEFENDER), areas_of(game)
    if game.caves or not (own.allowance.caves or own.allowance.mortar_caves):
        return game
    in_play = play_area(game) or frozenset(game.board.grid)
    zones = {hex for group in own.groups if group.setup for hex in zone_hexes(game, _DEFENDER, group)}
    ground = frozenset(at.hex for at in cave_sites(board_of(game)) if not at.mouth.rise) & (
        in_play & zones or in_play
    )
    held = tuple(name for name in own.allowance.complexes if areas[name] & ground)
    entry = frozenset(front_of(game, _DEFENDER)) or in_play
    mortars = own.allowance.mortar_caves if held else 0
    for total in range(own.allowance.caves + mortars, 0, -1):
        caves = min(total, own.allowance.caves)
        with suppress(BadInput):
            defence = SetUpDefence(caves, entry, total - caves, held, seed=game.seed, within=ground)
            return apply(game, defence, _DEFENDER)
    return game


def _with_mortars_manned(game: Game) -> Game:
    """A Mortar Cave takes a crew that no Gun needs, from a group that sets up around it."""
    for cave in (each for each in game.caves if each.mortar):
        for side, group, troops in still_to_set_up(game):
            crews = [each for each in one_by_one(troops) if stand_in(each).is_crew]
            guns = sum(stand_in(each).kind is Kind.GUN for each in one_by_one(troops))
            if side is _DEFENDER and len(crews) > guns:
                deal = Deal((crews[-1],), side, cave.location, from_tray=True, group=group.name)
                with suppress(Refusal):
                    game = apply(game, deal, side)
                    break
    return game


def _with_units_unseen(game: Game) -> Game:
    """Stacks are hidden as HIP allows. Others take up to half of the “?”, so that not all are Dummies."""
    for stack in _stacks_in_sight(game):
        game = _marked_if_legal(game, stack, Status.HIDDEN) or game
    spare = sum(each.number for each in game.tray_of(_DEFENDER) if each.type is dummy_type()) // 2
    for stack in _stacks_in_sight(game):
        if spare and (concealed := _marked_if_legal(game, stack, Status.CONCEALED)):
            left = without(game.tray_of(_DEFENDER), [Troops(dummy_type())])
            game, spare = concealed.with_tray(_DEFENDER, left), spare - 1
    return game


def _stacks_in_sight(game: Game) -> list[tuple[CounterId, ...]]:
    own = [each for each in game.counters if each.side is _DEFENDER and each.on_map and not each.is_secret]
    units = [each for each in own if each.is_infantry or each.kind is Kind.GUN]
    places = dict.fromkeys(each.location for each in units)
    return [tuple(each.id for each in units if each.location == at) for at in places]


def _marked_if_legal(game: Game, stack: tuple[CounterId, ...], status: Status) -> Game | None:
    marked = apply(game, Mark(stack, status), _DEFENDER)
    return marked if set(scenario_breaches(marked)) <= set(scenario_breaches(game)) else None
