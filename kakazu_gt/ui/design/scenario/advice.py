"""Advice for a designer, about things that are allowed but may not be meant."""

from collections.abc import Iterator

from kakazu_gt.game.forces import Force, type_words
from kakazu_gt.game.scenario import Group
from kakazu_gt.game.sides import Side
from kakazu_gt.game.units import InfantryType
from kakazu_gt.game.view import View
from kakazu_gt.rules.design.craft_capacity import craft_space_of, enters_by_sea


def group_advice(view: View, side: Side, group: Group) -> str:
    lines = []
    if plain := next(_plain_infantry(group.troops), None):
        lines.append(
            f"“{type_words(plain)}” is a plain counter of no nation. Type a strength for a real one."
        )
    needed, held = craft_space_of(group.troops, side)
    if held:
        lines.append(f"Its troops take {needed} of the {held} PP that its craft hold.")
    elif needed and enters_by_sea(view, side, group):
        lines.append("Add craft, such as 2 x LCV. They are loaded for you.")
    return " ".join(lines)


def scenario_advice(view: View) -> str:
    scenario = view.scenario
    if not scenario.has_groups:
        return "To play it, give each side a group of troops."
    if not scenario.victory.goals:
        return "It can be played, but nobody wins until Victory has a goal."
    allowance = scenario.japanese.allowance
    if allowance.complexes and not (allowance.caves or allowance.mortar_caves or view.caves):
        return "It can be played, but the Japanese have a complex and no caves."
    return "No faults found."


def _plain_infantry(force: Force) -> Iterator[InfantryType]:
    for each in force:
        if isinstance(each.type, InfantryType) and not (each.type.nationality or each.type.dummy):
            yield each.type
        yield from _plain_infantry(each.load)
