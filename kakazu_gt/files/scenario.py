"""Reading the `scenario` of a game file, and the records of its `batteries`."""

from dataclasses import fields, replace

from kakazu_gt.files.typed_values import Reader
from kakazu_gt.files.values import SIDES, choice_in, number_in
from kakazu_gt.game.batteries import MOST_BATTERIES, Battery, BatteryRecord
from kakazu_gt.game.scenario import (
    HIGHEST_ELR,
    HIGHEST_SAN,
    Allowance,
    Combatant,
    Goal,
    GoalKind,
    Group,
    Needs,
    Scenario,
    Victory,
)
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.typed_forces import read_force
from kakazu_gt.reading.document import MOST_TALLY, Fields, Node


def read_scenario(node: Node, reader: Reader) -> Scenario:
    given = _fields_of(Scenario, node)
    return Scenario(
        turns=number_in(given["turns"], MOST_TALLY),
        american=_combatant(given["american"], Side.AMERICAN, reader),
        japanese=_combatant(given["japanese"], Side.JAPANESE, reader),
        date=given["date"].prose(),
        introduction=given["introduction"].prose(),
        aftermath=given["aftermath"].prose(),
        sets_up_first=choice_in(given["sets_up_first"], "side", SIDES, Scenario.sets_up_first),
        special_rules=tuple(each.prose() for each in given["special_rules"].items()),
        victory=_victory(given["victory"]),
    )


def _fields_of(kind: type, node: Node) -> Fields:
    return node.fields((), [each.name for each in fields(kind)])


def _combatant(node: Node, side: Side, reader: Reader) -> Combatant:
    given = _fields_of(Combatant, node)
    if len(batteries := given["oba"].items()) > MOST_BATTERIES:
        raise given["oba"].error(f"A side has {MOST_BATTERIES} batteries at most.")
    return Combatant(
        elr=given["elr"].number(0, HIGHEST_ELR) if given["elr"].text() else None,
        san=given["san"].number(0, HIGHEST_SAN) if given["san"].text() else None,
        oba=tuple(reader.value(Battery, each) for each in batteries),
        balance=given["balance"].prose(),
        groups=tuple(read_group(each, side) for each in given["groups"].items()),
        allowance=read_allowance(given["allowance"]),
    )


def read_group(node: Node, side: Side) -> Group:
    given = _fields_of(Group, node)
    with given["troops"].blamed():
        troops = read_force(given["troops"].joined(), side)
    names = {key: given[key].prose() for key in ("name", "setup", "entry")}
    turn, period = (number_in(given[key], MOST_TALLY) or 1 for key in ("turn", "period"))
    return Group(troops=troops, turn=turn, period=period, **names)


def read_allowance(node: Node) -> Allowance:
    given = _fields_of(Allowance, node)
    numbers = {key: number_in(value, MOST_TALLY) for key, value in given.items() if key != "complexes"}
    names = (each.strip() for each in given["complexes"].joined().split(","))
    return Allowance(complexes=tuple(filter(None, names)), **numbers)


def _victory(node: Node) -> Victory:
    given = _fields_of(Victory, node)
    return Victory(
        choice_in(given["side"], "side", SIDES, Victory.side),
        choice_in(given["needs"], "value", {each.value: each for each in Needs}, Victory.needs),
        tuple(read_goal(each) for each in given["goals"].items()),
    )


def read_goal(node: Node) -> Goal:
    given = node.fields((), (*GoalKind, "hexes", "zone"))
    kinds = [each for each in GoalKind if each in given]
    if len(kinds) != 1:
        raise node.error(f"A goal has just one of these keys: {', '.join(GoalKind)}.")
    (kind,) = kinds
    if kind is GoalKind.CONTROL:
        return Goal(kind, number_in(given["hexes"], MOST_TALLY), given[kind].prose())
    return Goal(kind, given[kind].number(1, MOST_TALLY), given["zone"].prose())


def with_batteries(game: Game, node: Node, reader: Reader) -> Game:
    for each in node.items():
        record = reader.value(BatteryRecord, each)
        if not 1 <= record.number <= len(game.scenario.of(record.side).oba):
            raise each.error(f"The scenario gives the {record.side.capitalize()} side no such battery.")
        game = game.with_battery(record if record.stage else replace(record, area=()))
    return game
