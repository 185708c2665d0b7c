"""Reading and writing the `scenario` of a game file, and the records of its `batteries`."""

from dataclasses import replace
from pathlib import Path

from kakazu_gt.files.typed_values import Reader, value_text
from kakazu_gt.files.values import number_in
from kakazu_gt.files.writing import inline
from kakazu_gt.game.batteries import MOST_BATTERIES, Battery, BatteryRecord
from kakazu_gt.game.scenario import HIGHEST_ELR, HIGHEST_SAN, Ratings, Scenario
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.reading.document import MOST_TALLY, Node


def read_scenario(node: Node, reader: Reader) -> Scenario:
    given = node.fields((), ("turns", *Side))
    ratings = (_ratings(given[side], reader) for side in ("american", "japanese"))
    return Scenario(number_in(given["turns"], MOST_TALLY), *ratings)


def _ratings(node: Node, reader: Reader) -> Ratings:
    given = node.fields((), ("elr", "san", "oba"))
    if len(batteries := given["oba"].items()) > MOST_BATTERIES:
        raise given["oba"].error(f"A side has {MOST_BATTERIES} batteries at most.")
    return Ratings(
        elr=given["elr"].number(0, HIGHEST_ELR) if given["elr"].text() else None,
        san=given["san"].number(0, HIGHEST_SAN) if given["san"].text() else None,
        oba=tuple(reader.value(Battery, each) for each in batteries),
    )


def with_batteries(game: Game, node: Node, reader: Reader) -> Game:
    for each in node.items():
        record = reader.value(BatteryRecord, each)
        if not 1 <= record.number <= len(game.scenario.of(record.side).oba):
            raise each.error(f"The scenario gives the {record.side.capitalize()} side no such battery.")
        game = game.with_battery(record if record.stage else replace(record, area=()))
    return game


def scenario_text(scenario: Scenario) -> str:
    values = {"turns": scenario.turns, **{side.value: _ratings_text(scenario.of(side)) for side in Side}}
    return inline(values) if any(values.values()) else ""


def _ratings_text(ratings: Ratings) -> str:
    figures = {key: str(value) for key, value in vars(ratings).items() if isinstance(value, int)}
    if ratings.oba:
        figures["oba"] = value_text(tuple[Battery, ...], ratings.oba, Path())
    return inline(figures) if figures else ""
