"""Reading the `scenario` of a game file. The format is in docs/scenario-files.md."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, fields, replace

from kakazu_gt.errors import quoted, spelt_as
from kakazu_gt.files.values import SIDES, choice_in, number_in
from kakazu_gt.game.batteries import Battery
from kakazu_gt.game.forces import MOST_IN_A_FORCE, Force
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
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.typed_forces import read_force
from kakazu_gt.reading.document import Fields, Node
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.design.scenario_errors import (
    HIGHEST_GOAL,
    MOST_ALLOWED,
    MOST_GROUPS,
    MOST_TURNS,
    Keys,
    scenario_errors,
)


def read_scenario(node: Node, game: Situation, read_battery: Callable[[Node], Battery]) -> Scenario:
    """The `game` has the map and the zones that the scenario names."""
    scenario = _ScenarioReader(game, read_battery).scenario(node)
    for fault in scenario_errors(replace(game, scenario=scenario)):
        raise node_at(node, fault.keys).error(fault.message)
    return scenario


def node_at(node: Node, keys: Keys) -> Node:
    """The keys lead to a value or, if that was left out, to the nearest one around it."""
    for key in keys:
        if isinstance(key, int):
            found = node.items()[key : key + 1]
        else:
            found = [value for name, value in node.pairs() if spelt_as(name.text(), [key])]
        if not found:
            break
        node = found[0]
    return node


@dataclass(frozen=True)
class _ScenarioReader:
    game: Situation
    read_battery: Callable[[Node], Battery]

    def scenario(self, node: Node) -> Scenario:
        given = _fields_of(Scenario, node)
        return Scenario(
            turns=number_in(given["turns"], MOST_TURNS),
            american=self._combatant(given["american"], Side.AMERICAN),
            japanese=self._combatant(given["japanese"], Side.JAPANESE),
            date=_prose(given["date"]),
            introduction=_prose(given["introduction"]),
            aftermath=_prose(given["aftermath"]),
            sets_up_first=choice_in(given["sets_up_first"], "side", SIDES, Scenario.sets_up_first),
            special_rules=tuple(filter(None, map(_prose, given["special_rules"].items()))),
            victory=self._victory(given["victory"]),
        )

    def _combatant(self, node: Node, side: Side) -> Combatant:
        """One group too many is enough for `scenario_errors` to refuse, so no more are read."""
        given = _fields_of(Combatant, node)
        return Combatant(
            elr=given["elr"].number(0, HIGHEST_ELR) if given["elr"].text() else None,
            san=given["san"].number(0, HIGHEST_SAN) if given["san"].text() else None,
            oba=tuple(map(self.read_battery, given["oba"].items())),
            balance=_prose(given["balance"]),
            groups=tuple(self._group(each, side) for each in given["groups"].items()[: MOST_GROUPS + 1]),
            allowance=self._allowance(given["allowance"]),
        )

    def _group(self, node: Node, side: Side) -> Group:
        given = _fields_of(Group, node)
        turn, period = (given[key].number(1, MOST_TURNS) if key in given else 1 for key in ("turn", "period"))
        setup, entry = self._zone(given["setup"]), self._zone(given["entry"])
        return Group(_prose(given["name"]), _troops(given["troops"], side), setup, entry, turn, period)

    def _allowance(self, node: Node) -> Allowance:
        given = _fields_of(Allowance, node)
        numbers = {key: number_in(value, MOST_ALLOWED) for key, value in given.items() if key != "complexes"}
        words = filter(None, map(str.strip, given["complexes"].joined().split(",")))
        names = dict.fromkeys(_respelt(word, areas_of(self.game)) for word in words)
        return Allowance(complexes=tuple(names), **numbers)

    def _victory(self, node: Node) -> Victory:
        given = _fields_of(Victory, node)
        return Victory(
            choice_in(given["side"], "side", SIDES, Victory.side),
            choice_in(given["needs"], "value", {each.value: each for each in Needs}, Victory.needs),
            tuple(map(self._goal, given["goals"].items())),
        )

    def _goal(self, node: Node) -> Goal:
        given = node.fields((), (*GoalKind, "hexes", "zone"))
        kinds = [each for each in GoalKind if each in given]
        if len(kinds) != 1:
            raise node.error(f"A goal has just one of these keys: {', '.join(GoalKind)}.")
        (kind,) = kinds
        if (stray := "zone" if kind is GoalKind.CONTROL else "hexes") in given:
            raise given[stray].error(f"A goal of {kind} does not take the key '{stray}'.")
        if kind is not GoalKind.CONTROL:
            return Goal(kind, given[kind].number(1, HIGHEST_GOAL), self._zone(given["zone"]))
        hexes = given["hexes"].number(1, HIGHEST_GOAL) if "hexes" in given else 0
        return Goal(kind, hexes, self._zone(given[kind]))

    def _zone(self, node: Node) -> str:
        return _respelt(node.prose(), [each.title for each in self.game.zones])


def _fields_of(kind: type, node: Node) -> Fields:
    keys = [each.name for each in fields(kind)]
    for key, value in node.pairs():
        if value.bare_key and not spelt_as(key.text(), keys) and len(node.lines) == 1:
            raise key.error(f"{quoted(key.text())} is not a key. A value with commas in it needs quotes.")
    return node.fields((), keys)


def _respelt(word: str, names: Collection[str]) -> str:
    """A word that stands for no name is kept, for `scenario_errors` to report."""
    return spelt_as(word, names) or word


def _prose(node: Node) -> str:
    if node.pairs_value is not None:
        raise node.error("Expected text here. Text that has a colon in it needs quotes.")
    return node.prose()


def _troops(node: Node, side: Side) -> Force:
    """Each item of a list is read alone first, so that a fault has its own line."""
    for each in node.items()[:MOST_IN_A_FORCE]:
        with each.blamed():
            read_force(_prose(each), side)
    with node.blamed():
        return read_force("\n".join(each.text() for each in node.items()), side)
