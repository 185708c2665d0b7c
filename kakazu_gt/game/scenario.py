"""What a scenario's card says. The field names are a game file's keys, and zones go by their titles."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from kakazu_gt.game.batteries import Battery
from kakazu_gt.game.design import Zone, ZoneKind
from kakazu_gt.game.forces import Force
from kakazu_gt.game.sides import Side

HIGHEST_ELR, HIGHEST_SAN = 5, 7


@dataclass(frozen=True)
class Group:
    """A group sets up in its `setup` zone, or comes in by its `entry` zone on its `turn`.

    The `period` is an Assault Period on GT. The `turn` and `period` of a group that sets up are 1.
    """

    name: str
    troops: Force = ()
    setup: str = ""
    entry: str = ""
    turn: int = 1
    period: int = 1

    @property
    def zone(self) -> str:
        return self.setup or self.entry


@dataclass(frozen=True)
class Allowance:
    """An allowance is what a side may set up besides its groups. `hip` counts squads."""

    caves: int = 0
    mortar_caves: int = 0
    complexes: tuple[str, ...] = ()
    hip: int = 0
    dummies: int = 0
    heroes: int = 0


@dataclass(frozen=True)
class Combatant:
    """A combatant is one side's part of a scenario. None marks a figure that is not given."""

    elr: int | None = None
    san: int | None = None
    oba: tuple[Battery, ...] = ()
    balance: str = ""
    groups: tuple[Group, ...] = ()
    allowance: Allowance = Allowance()


class GoalKind(StrEnum):
    CONTROL = "control"
    CASUALTY_VP = "casualty_vp"
    EXIT_VP = "exit_vp"
    CAVES = "caves"
    LOSSES_UNDER = "losses_under"


@dataclass(frozen=True)
class Goal:
    """A goal's `number` counts hexes, VP or caves. Control of 0 hexes means Control of the whole `zone`.

    Exit VP with no `zone` are won by any of the side's exit zones.
    """

    kind: GoalKind
    number: int = 0
    zone: str = ""


class Needs(StrEnum):
    ALL = "all"
    ANY = "any"


@dataclass(frozen=True)
class Victory:
    """The `side` wins if it meets all or any of the goals, and otherwise its enemy does.

    With no goals, nobody wins.
    """

    side: Side = Side.AMERICAN
    needs: Needs = Needs.ALL
    goals: tuple[Goal, ...] = ()


class ZoneUse(NamedTuple):
    """A group or a goal names a zone, at these `keys` of a scenario. The zone must be open to the `side`."""

    keys: tuple[str | int, ...]
    name: str
    kind: ZoneKind
    side: Side | None = None

    def suits(self, zone: Zone) -> bool:
        return zone.kind is self.kind and (not self.side or zone.side in (None, self.side))

    def is_met_by(self, zone: Zone) -> bool:
        return zone.title == self.name and self.suits(zone)


@dataclass(frozen=True)
class Scenario:
    """A scenario of 0 `turns` has no set length."""

    turns: int = 0
    american: Combatant = Combatant()
    japanese: Combatant = Combatant()
    date: str = ""
    introduction: str = ""
    aftermath: str = ""
    sets_up_first: Side = Side.JAPANESE
    special_rules: tuple[str, ...] = ()
    victory: Victory = Victory()

    def of(self, side: Side) -> Combatant:
        return self.american if side is Side.AMERICAN else self.japanese

    @property
    def has_groups(self) -> bool:
        return bool(self.american.groups or self.japanese.groups)

    def group_named(self, side: Side, name: str) -> Group | None:
        return next((each for each in self.of(side).groups if each.name == name), None)

    def with_side(self, side: Side, **values: Any) -> "Scenario":
        """`scenario.with_side(side, elr=3)` is the same scenario with that side's ELR changed."""
        change: dict[str, Any] = {side.value: replace(self.of(side), **values)}
        return replace(self, **change)

    def zone_uses(self) -> Iterator[ZoneUse]:
        for side in Side:
            for number, group in enumerate(self.of(side).groups):
                kind = ZoneKind.SETUP if group.setup else ZoneKind.ENTRY
                if group.zone:
                    yield ZoneUse((side, "groups", number, kind), group.zone, kind, side)
        for number, goal in enumerate(self.victory.goals):
            keys = ("victory", "goals", number)
            if goal.kind is GoalKind.CONTROL:
                yield ZoneUse(keys, goal.zone, ZoneKind.VICTORY)
            elif goal.zone:
                yield ZoneUse(keys, goal.zone, ZoneKind.EXIT, self.victory.side)

    def known_to(self, side: Side) -> "Scenario":
        theirs = self.of(side.enemy).oba
        return self.with_side(side.enemy, oba=tuple(each.in_public() for each in theirs)) if theirs else self
