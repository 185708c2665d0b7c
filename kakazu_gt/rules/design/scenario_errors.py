"""What no scenario may hold, even half built: anything past a limit, and any name that stands for nothing."""

from collections.abc import Iterator, Sized
from typing import NamedTuple

from kakazu_gt.errors import BadInput, hint, quoted
from kakazu_gt.game.batteries import MOST_BATTERIES
from kakazu_gt.game.design import Zone, ZoneKind
from kakazu_gt.game.forces import Force, check_force, type_words
from kakazu_gt.game.scenario import HIGHEST_ELR, HIGHEST_SAN, Allowance, GoalKind, Group, ZoneUse
from kakazu_gt.game.sides import Side
from kakazu_gt.game.situation import Situation
from kakazu_gt.game.type_search import types_named
from kakazu_gt.game.units import UnitType
from kakazu_gt.rules.caves.areas import areas_of
from kakazu_gt.rules.special import gt, kr

MOST_TURNS = 99
MOST_GROUPS, MOST_SPECIAL_RULES, MOST_GOALS = 30, 30, 10
LONGEST_NAME, LONGEST_RULE, LONGEST_STORY = 80, 2000, 5000  # characters
MOST_ALLOWED, HIGHEST_GOAL = 200, 9999

Keys = tuple[str | int, ...]


class Fault(NamedTuple):
    """The `keys` lead from `scenario` to the value at fault. A list's items are counted from 0."""

    keys: Keys
    message: str


class Unplayable(BadInput):
    """A scenario has a `fault` that shows only as it is set up."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.message)
        self.fault = fault


def scenario_errors(game: Situation) -> Iterator[Fault]:
    scenario = game.scenario
    yield from _out_of_range(("turns",), "The number of turns", scenario.turns, 0, MOST_TURNS)
    yield from _too_long(("date",), "The date", scenario.date, LONGEST_NAME)
    yield from _too_long(("introduction",), "The introduction", scenario.introduction, LONGEST_STORY)
    yield from _too_long(("aftermath",), "The aftermath", scenario.aftermath, LONGEST_STORY)
    yield from _too_many(("special_rules",), "special rules", scenario.special_rules, MOST_SPECIAL_RULES)
    for number, rule in enumerate(scenario.special_rules):
        yield from _too_long(("special_rules", number), "A special rule", rule, LONGEST_RULE)
    yield from _goal_errors(game)
    for side in Side:
        yield from _side_errors(game, side)
    for use in scenario.zone_uses():
        if not any(use.is_met_by(zone) for zone in game.zones):
            yield Fault(use.keys, _why_unmet(use, game.zones))


def _out_of_range(keys: Keys, what: str, value: int, least: int, most: int) -> Iterator[Fault]:
    if not least <= value <= most:
        yield Fault(keys, f"{what} is from {least} to {most}, not {value}.")


def _too_long(keys: Keys, what: str, text: str, most: int) -> Iterator[Fault]:
    if len(text) > most:
        yield Fault(keys, f"{what} has {most:,} characters at most, not {len(text):,}.")


def _too_many(keys: Keys, what: str, items: Sized, most: int) -> Iterator[Fault]:
    if len(items) > most:
        yield Fault((*keys, most), f"There may be {most} {what} at most.")


def _goal_errors(game: Situation) -> Iterator[Fault]:
    goals = game.scenario.victory.goals
    yield from _too_many(("victory", "goals"), "goals", goals, MOST_GOALS)
    for number, goal in enumerate(goals):
        keys, is_control = ("victory", "goals", number), goal.kind is GoalKind.CONTROL
        yield from _out_of_range(keys, "A goal's number", goal.number, 0 if is_control else 1, HIGHEST_GOAL)
        if is_control and not goal.zone:
            yield Fault(keys, "Name the victory zone that is to be Controlled.")
        if goal.zone and not is_control and goal.kind is not GoalKind.EXIT_VP:
            yield Fault(keys, f"A goal of {goal.kind} has no zone.")


def _side_errors(game: Situation, side: Side) -> Iterator[Fault]:
    own = game.scenario.of(side)
    yield from _out_of_range((side, "elr"), "The ELR", own.elr or 0, 0, HIGHEST_ELR)
    yield from _out_of_range((side, "san"), "The SAN", own.san or 0, 0, HIGHEST_SAN)
    yield from _too_long((side, "balance"), "The balance", own.balance, LONGEST_RULE)
    yield from _too_many((side, "oba"), "batteries on a side", own.oba, MOST_BATTERIES)
    yield from _too_many((side, "groups"), "groups on a side", own.groups, MOST_GROUPS)
    for number, group in enumerate(own.groups):
        keys = (side, "groups", number)
        yield from _group_errors(game, keys, group)
        for type in _unfit_types(group.troops, side):
            why = f"is not {side.capitalize()}" if type.nationality is side.enemy else "has no printed values"
            yield Fault((*keys, "troops"), f"{type_words(type)} {why}, so it cannot be in this group.")
        if any(each.name.casefold() == group.name.casefold() for each in own.groups[:number]):
            yield Fault((*keys, "name"), f"Two {side.capitalize()} groups are called {quoted(group.name)}.")
    try:
        check_force([each for group in own.groups for each in group.troops])
    except BadInput as error:
        yield Fault((side, "groups"), str(error))
    yield from _allowance_errors(game, side, own.allowance)


def _unfit_types(force: Force, side: Side) -> Iterator[UnitType]:
    """A card lists each counter by a name that is its own, and that of its side."""
    for each in force:
        if types_named(type_words(each.type), side) != [each.type]:
            yield each.type
        yield from _unfit_types(each.load, side)


def _group_errors(game: Situation, keys: Keys, group: Group) -> Iterator[Fault]:
    if not group.name.strip():
        yield Fault(keys, "A group needs a name.")
    yield from _too_long((*keys, "name"), "A group's name", group.name, LONGEST_NAME)
    yield from _out_of_range((*keys, "turn"), "A turn of entry", group.turn, 1, MOST_TURNS)
    if group.setup and group.entry:
        yield Fault(keys, f"{quoted(group.name)} has both a setup zone and an entry zone. Keep one.")
    if group.setup and group.turn > 1:
        yield Fault((*keys, "turn"), f"{quoted(group.name)} sets up, so it has no turn of entry.")
    if periods := gt.assault_periods(game.board):
        yield from _out_of_range((*keys, "period"), "An Assault Period", group.period, 1, periods)
    elif group.period != 1:
        yield Fault((*keys, "period"), "Only Gavutu-Tanambogo has Assault Periods.")


def _allowance_errors(game: Situation, side: Side, allowance: Allowance) -> Iterator[Fault]:
    for key, value in vars(allowance).items():
        keys = (side, "allowance", key)
        if isinstance(value, int):
            yield from _out_of_range(keys, "An allowance", value, 0, MOST_ALLOWED)
        if value and side is Side.AMERICAN and key not in ("hip", "dummies"):
            yield Fault(keys, f"Only the Japanese have an allowance of {key.replace('_', ' ')}.")
    if allowance.mortar_caves and (note := kr.no_mortar_caves(game.board)):
        yield Fault((side, "allowance", "mortar_caves"), f"{note.why} ({note.rule}).")
    areas = areas_of(game)
    for name in allowance.complexes:
        if name not in areas:
            advice = hint(name, areas) if areas else "This map has none."
            yield Fault((side, "allowance", "complexes"), f"Unknown complex {quoted(name)}. {advice}")


def _why_unmet(use: ZoneUse, zones: tuple[Zone, ...]) -> str:
    name, named = quoted(use.name), [each for each in zones if each.title == use.name]
    if not named:
        fitting = [each.title for each in zones if use.suits(each)]
        advice = hint(use.name, fitting) if fitting else f"Add {_a_zone(use.kind)} of that name."
        return f"No zone is called {name}. {advice}"
    if any(each.kind is use.kind for each in named):
        assert use.side
        return f"The zone {name} is {use.side.enemy.capitalize()}, not {use.side.capitalize()}."
    return f"{name} is {_a_zone(named[0].kind)}, and {_a_zone(use.kind)} is needed here."


def _a_zone(kind: ZoneKind) -> str:
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind} zone"
