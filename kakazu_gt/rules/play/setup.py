"""Breaches of the setup rules in a game that has not begun, and faults in its map."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from kakazu_gt.board import OCEAN, Board, Feature, Terrain
from kakazu_gt.game.counters import FORTIFICATIONS, Counter, Kind, Side
from kakazu_gt.game.location import Location, Place
from kakazu_gt.game.state import Game
from kakazu_gt.game.units import ready
from kakazu_gt.hexgrid import Hex
from kakazu_gt.rules.landing.breaches import shore_breaches
from kakazu_gt.rules.movement import referee_for
from kakazu_gt.rules.play.field import SHELTERS, Field, above_ground, board_of, half_squads, stacked_in
from kakazu_gt.rules.play.obstructions import has_room
from kakazu_gt.rules.underground.breaches import breaches


class Problem(NamedTuple):
    rule: str
    hex: Hex
    message: str


def problems(game: Game) -> list[Problem]:
    below = (
        Problem(note.rule, hex, f"{note.why}.") for hex, note in chain(breaches(game), shore_breaches(game))
    )
    in_setup = [] if game.turn else [*_counters(game), *_stacks(game), *below]
    return sorted({*_map_faults(game.board), *in_setup}, key=lambda each: (each.hex, each))


def _map_faults(board: Board) -> Iterator[Problem]:
    for one, other in board.hexsides_with(Feature.CLIFF):
        if board.levels[one] == board.levels[other] and not any(
            board.has(hex, Terrain.GULLY) for hex in (one, other)
        ):
            yield Problem("B11.1", one, f"The cliff on {one}/{other} parts two hexes of one level.")
    for hex in board.hexes_with(Terrain.BRIDGE) - board.hexes_with(Terrain.GULLY):
        yield Problem("B6.1", hex, "The bridge has no gully under it.")


def _counters(game: Game) -> Iterator[Problem]:
    board = board_of(game)
    refusals = {}
    for each in game.counters:
        if not each.on_map or (each.is_marker and each.kind not in FORTIFICATIONS):
            continue
        if board.has(each.hex, *OCEAN) or each.location.place is Place.ABOARD:
            continue
        if each.is_vehicle:
            if (key := (each.type, above_ground(each.location))) not in refusals:
                refusals[key] = referee_for(board, ready(each.type), game.house).cannot_stand(key[1])
            if (refusal := refusals[key]) and each.location.place is not Place.BYPASS:
                yield Problem(refusal.rule, each.hex, f"{each.title} cannot set up here. {refusal.why}.")
        elif each.kind in FORTIFICATIONS and (barred := _bad_ground(board, each)):
            yield Problem(barred[0], each.hex, f"{each.title} cannot be placed in {barred[1].words}.")


def _bad_ground(board: Board, fortification: Counter) -> tuple[str, Terrain] | None:
    barred = [("B16.5", Terrain.MARSH)]
    barred += [("B17.5", Terrain.CRAG)] * (fortification.kind is not Kind.WIRE)
    return next((each for each in barred if board.has(fortification.hex, each[1])), None)


def _stacks(game: Game) -> Iterator[Problem]:
    for side in Side:
        field = Field(game, side)
        for location in {
            stacked_in(each.location)
            for each in game.counters
            if each.is_unit
            and each.side is side
            and not each.location.underground
            and each.location.place is not Place.ABOARD
        }:
            here, hex = field[location], location.hex
            if here.enemies and location.place is not Place.OFF_MAP:
                yield Problem("A2.9", hex, "Both sides have units in one Location.")
            if half_squads(here.friends) > 6:
                yield Problem("A5.1", hex, f"More than three {side.capitalize()} squads are in one Location.")
            if sum(each.is_vehicle and each.on_map for each in here.friends) > 1:
                yield Problem("A5.2", hex, f"More than one {side.capitalize()} vehicle is in one Location.")
            for place in SHELTERS:
                inside = [each for each in here.friends if each.location.place is place]
                if inside and not has_room(field[Location(hex)], inside, place):
                    shelter = "pillbox" if place is Place.PILLBOX else "entrenchment"
                    yield Problem("A5.6", hex, f"No {shelter} here has room for those who are in it.")
