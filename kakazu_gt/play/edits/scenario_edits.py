"""Changing a game's scenario, and keeping it true to the zones that it names."""

from dataclasses import dataclass, fields, replace

from kakazu_gt.errors import BadInput
from kakazu_gt.game.design import Zone
from kakazu_gt.game.scenario import GoalKind, Scenario
from kakazu_gt.game.sides import Side
from kakazu_gt.game.state import Game
from kakazu_gt.game.view import View
from kakazu_gt.play.action import Action, Role
from kakazu_gt.play.narration import report
from kakazu_gt.rules.design.scenario_errors import scenario_errors
from kakazu_gt.rules.ruling import Note

_PARTS = {
    "american": "the American side",
    "japanese": "the Japanese side",
    "sets_up_first": "who sets up first",
    "special_rules": "special rules",
    "victory": "victory conditions",
}


@dataclass(frozen=True)
class SetScenario(Action):
    """A scenario takes the place of the game's own. It may be half built. `first` is who moves first."""

    verb = "scenario"
    role = Role.GAME

    scenario: Scenario
    first: Side | None = None

    def refusal(self, view: View) -> Note | None:
        if view.turn:
            raise BadInput("A scenario is changed before play begins.")
        if fault := next(iter(scenario_errors(replace(view, scenario=self.scenario))), None):
            raise BadInput(fault.message)
        return None

    def carry_out(self, game: Game) -> Game:
        before, scenario, first = game.scenario, self._with_secrets(game), self.first or game.first
        keys = (each.name for each in fields(Scenario))
        parts = [
            _PARTS.get(key, key) for key in keys if getattr(scenario, key) != getattr(game.scenario, key)
        ]
        if first is not game.first:
            parts.append("who moves first")
        batteries = tuple(each for each in game.batteries if each.number <= len(scenario.of(each.side).oba))
        game = replace(game, scenario=scenario, first=first, player=first, batteries=batteries)
        game = _with_groups_followed(game, before)
        return report(game, "scenario_set", parts=", ".join(parts) or "nothing")

    def _with_secrets(self, game: Game) -> Scenario:
        """An enemy battery that is left as it was seen keeps its Pre-Registered hexes."""
        if not (actor := game.agenda.actor):
            return self.scenario
        unmatched, batteries = list(game.scenario.of(actor.enemy).oba), []
        for battery in self.scenario.of(actor.enemy).oba:
            seen = [each.in_public() for each in unmatched]
            batteries.append(unmatched.pop(seen.index(battery)) if battery in seen else battery)
        return self.scenario.with_side(actor.enemy, oba=tuple(batteries))


def _with_groups_followed(game: Game, before: Scenario) -> Game:
    """A group's counters and tray take its new name. If it has gone, its counters stay with no group."""
    names: dict[tuple[Side | None, str], str] = {}
    for side in Side:
        old, new = ([group.name for group in each.of(side).groups] for each in (before, game.scenario))
        gone, come = [name for name in old if name not in new], [name for name in new if name not in old]
        names |= {(side, name): come[0] if len(gone) == len(come) == 1 else "" for name in gone}
    trays = tuple(
        replace(each, group=names.get((each.side, each.group), each.group))
        for each in game.trays
        if names.get((each.side, each.group)) != ""
    )
    moved = (
        replace(each, group=names[key]) for each in game.counters if (key := (each.side, each.group)) in names
    )
    return replace(game, trays=trays).changed(*moved)


def following_zone(game: Game, new: Zone | None) -> Game:
    """Whatever named a zone that has just gone names the `new` one in its place, if that suits.

    Otherwise a group is left with no zone, and a goal is dropped.
    """
    scenario, names, users = game.scenario, {}, []
    for use in scenario.zone_uses():
        if not any(use.is_met_by(zone) for zone in game.zones):
            names[use.keys[:3]] = new.title if new and use.suits(new) else ""
    if not names:
        return game
    for side in Side:
        groups = list(scenario.of(side).groups)
        for number, group in enumerate(groups):
            if (name := names.get((side, "groups", number))) is not None:
                groups[number] = replace(group, setup=group.setup and name, entry=group.entry and name)
                users += [] if name else [f"{group.name} has no zone now"]
        scenario = scenario.with_side(side, groups=tuple(groups))
    goals = []
    for number, goal in enumerate(scenario.victory.goals):
        name = names.get(("victory", "goals", number), goal.zone)
        if goal.zone and not name:
            users.append(f"the goal of {'Control' if goal.kind is GoalKind.CONTROL else 'exit'} is dropped")
        else:
            goals.append(replace(goal, zone=name))
    game = replace(game, scenario=replace(scenario, victory=replace(scenario.victory, goals=tuple(goals))))
    return report(game, "zone_missed", losses="; ".join(users)) if users else game
